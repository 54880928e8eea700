# A throwaway Postgres, for scripts that source needs.sh and this file. They call stop_postgres on exit.

cluster=
# A script may change these, to run it in another network namespace.
postgres_host=127.0.0.1
postgres_launcher=()

# Prints the folder of Postgres's server programs, which Debian keeps off PATH.
find_postgres() {
  local initdb
  initdb=$(command -v initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | tail -n 1)
  [[ -n $initdb ]] && dirname "$initdb"
}

# Postgres refuses to run as root.
as_database_owner() {
  if ((EUID == 0)); then
    (cd / && "${postgres_launcher[@]}" runuser -u nobody -- "$@")
  else
    "$@"
  fi
}

# start_postgres [SETTING...]: starts a new cluster in the folder $cluster, and sets $postgres_url.
start_postgres() {
  find_postgres >/dev/null || apt_install "the PostgreSQL server" postgresql
  postgres=$(find_postgres)
  cluster=$(mktemp -d)
  # Other users of the machine can reach a loopback port, so the server has a password.
  local password port
  password=$(node -p 'crypto.randomUUID()')
  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => {
    process.stdout.write(String(s.address().port)); s.close() })')
  echo "$password" >"$cluster/password"
  if ((EUID == 0)); then chown -R nobody "$cluster"; fi

  as_database_owner "$postgres/initdb" --pgdata "$cluster/data" --no-sync --encoding UTF8 --locale C \
    --username twister --auth password --pwfile "$cluster/password" >/dev/null
  cat >>"$cluster/data/postgresql.conf" <<EOF
listen_addresses = '$postgres_host'
port = $port
unix_socket_directories = ''
$(printf '%s\n' "$@")
EOF
  echo "host all all all password" >>"$cluster/data/pg_hba.conf"
  as_database_owner "$postgres/pg_ctl" start --pgdata "$cluster/data" --log "$cluster/log" --silent ||
    fail "Postgres did not start: $(cat "$cluster/log")"
  postgres_url="postgres://twister:$password@$postgres_host:$port/postgres"
}

stop_postgres() {
  [[ -n $cluster ]] || return 0
  if [[ -f $cluster/data/postmaster.pid ]]; then
    as_database_owner "$postgres/pg_ctl" stop --pgdata "$cluster/data" --mode immediate --silent || true
  fi
  rm -rf "$cluster"
}
