# Jobs that fail in four ways, a hook that needs what its chart brings later, and CronJobs that fail, hang or are refused.
lab: work
findings:
  - &import
    cause: job_failed
    object: Job batch/import
    twin: Job batch/seed
    severity: warning
    certainty: confirmed
    says: [container import exited because environment variable SOURCE_URL is not set, BackoffLimitExceeded]
  - &resize
    cause: job_failed
    object: Job batch/resize
    severity: warning
    says: [is killed for lack of memory, with a limit of 24Mi]
  - &crawl
    cause: job_failed
    object: Job batch/crawl
    severity: warning
    says: [stopped at its deadline of 20s]
  - &verify
    cause: job_failed
    object: Job batch/verify
    severity: warning
    says: [its pod failure policy ended it, exit code 42]
  - &hook
    cause: config_missing
    object: Secret batch/store-db
    severity: warning
    affects: [Job batch/migrate]
    says: ["is a pre-install hook, and blocks Helm release batch/store", Make that a hook too]
  - &backup
    cause: cronjob_failing
    object: CronJob batch/backup
    twin: CronJob batch/digest
    severity: warning
    says: [version mismatch, --from cronjob/backup]
  - &sweep
    cause: cronjob_missed_run
    object: CronJob batch-full/sweep
    twin: CronJob batch/parked
    severity: warning
    certainty: confirmed
    says: [quota objects had no room for its Job, '{"count/jobs.batch":"5"}']
an_hour_later:
  - *import
  - *resize
  - *crawl
  - *verify
  - *hook
  - *backup
  - *sweep
  - cause: cronjob_blocked
    object: CronJob batch/mirror
    twin: CronJob batch/reindex
    severity: warning
    certainty: confirmed
    says: [forbids two at a time, activeDeadlineSeconds]
