// A grpc-java server with its default logging. It answers the standard health check, and nothing else.

import io.grpc.MethodDescriptor;
import io.grpc.ServerServiceDefinition;
import io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.ServerCalls;
import java.io.ByteArrayInputStream;
import java.io.InputStream;

public class HealthServer {
  private static final byte[] SERVING = {8, 1};

  /** Leaves messages as bytes, which saves generating code. */
  private static class Raw implements MethodDescriptor.Marshaller<InputStream> {
    @Override
    public InputStream stream(InputStream message) {
      return message;
    }

    @Override
    public InputStream parse(InputStream message) {
      return message;
    }
  }

  public static void main(String[] arguments) throws Exception {
    var check = MethodDescriptor.newBuilder(new Raw(), new Raw())
        .setType(MethodDescriptor.MethodType.UNARY)
        .setFullMethodName("grpc.health.v1.Health/Check")
        .build();
    var health = ServerServiceDefinition.builder("grpc.health.v1.Health")
        .addMethod(check, ServerCalls.asyncUnaryCall((request, response) -> {
          response.onNext(new ByteArrayInputStream(SERVING));
          response.onCompleted();
        }))
        .build();
    var server = NettyServerBuilder.forPort(Integer.parseInt(arguments[0])).addService(health).build().start();
    System.err.println("listening on " + server.getPort());
    server.awaitTermination();
  }
}
