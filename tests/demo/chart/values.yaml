tag: 2.12.0
databaseUrl: postgres://payments:hunter2@db.example/payments
