# Two replicas behind nginx, on http://localhost:8080:
#   docker compose -f deploy/compose.yaml up --build
x-replica: &replica
  build: ..
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 512m
  restart: unless-stopped

services:
  queenside-a: *replica
  queenside-b: *replica
  nginx:
    image: nginx:stable-alpine
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      queenside-a: { condition: service_healthy }
      queenside-b: { condition: service_healthy }
    restart: unless-stopped
