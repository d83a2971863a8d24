# From this folder: put DISCORD_TOKEN=... in a file named .env, then run `docker compose up -d --build`.
name: adjutant

services:
  adjutant:
    build: ..
    image: adjutant
    pull_policy: build
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=... in deploy/.env}
    volumes:
      - data:/data
    stop_grace_period: 20s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
    # The volume of the `docker run` command in docs/hosting.md, so that either finds the campaigns.
    name: adjutant
