# PostgreSQL and two processes, on the ports that nginx.conf expects. The settings are in .env, beside this file.
name: taamol

x-process: &process
  build: ..
  init: true
  restart: unless-stopped
  # Longer than TAAMOL_SHUTDOWN_TIMEOUT.
  stop_grace_period: 40s
  env_file: .env
  environment:
    DATABASE_URL: postgres://taamol:${POSTGRES_PASSWORD:?Set it in .env}@database/taamol
    TAAMOL_SECRET: ${TAAMOL_SECRET:?Set it in .env}
    # The host's nginx connects from Docker's gateway address. Nothing else can connect, since the ports are on
    # loopback.
    TAAMOL_TRUSTED_PROXIES: uniquelocal
  volumes:
    - data:/data
    - backups:/backups
  depends_on:
    database:
      condition: service_healthy

services:
  one:
    <<: *process
    ports: ['127.0.0.1:3001:3000']

  two:
    <<: *process
    ports: ['127.0.0.1:3002:3000']

  database:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: taamol
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which is closed while the image is still setting the database up.
      test: pg_isready --host=127.0.0.1 --username=taamol
      interval: 5s
      retries: 30

volumes:
  data:
  backups:
  database:
