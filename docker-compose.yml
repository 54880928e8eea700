# Twister with Postgres, on http://127.0.0.1:8080:
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env
#   docker compose up --build
#
# The password becomes part of a URL, so keep to letters and digits.
services:
  twister:
    build: .
    environment:
      TWISTER_DATABASE: postgres://twister:${POSTGRES_PASSWORD:?set it in .env}@postgres/twister
    ports:
      # Set TWISTER_PUBLISH=0.0.0.0:8080 to let other machines in.
      - "${TWISTER_PUBLISH:-127.0.0.1:8080}:8080"
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: ["CMD", "curl", "--fail", "--silent", "http://127.0.0.1:8080/healthz"]
      interval: 10s
      timeout: 5s
      retries: 3
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: twister
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server does not yet listen on while it creates its database.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "twister"]
      interval: 2s
      timeout: 5s
      retries: 30
    restart: unless-stopped

volumes:
  games:
