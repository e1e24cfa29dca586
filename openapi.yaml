openapi: 3.1.0
info:
  title: Queenside
  description: |-
    Recursive search: N-Queens by backtracking, two-player games by minimax, and traces of both.

    Rows, columns and cells count from 0, and row 0 is the top. Where a route takes GET and POST, the query and the JSON body have the same fields. In a query, lists are comma-separated and a square is `row:col`. Every error is `application/problem+json`.
  license:
    name: MIT
    identifier: MIT
  version: 0.1.0
paths:
  /healthz:
    get:
      tags:
      - service
      summary: Check that the server is up
      operationId: health
      responses:
        '200':
          description: The server is up.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /metrics:
    get:
      tags:
      - service
      summary: Read the metrics
      operationId: metrics
      responses:
        '200':
          description: Prometheus's text format.
          content:
            text/plain:
              schema:
                type: string
  /openapi.yaml:
    get:
      tags:
      - service
      summary: Read this description of the API
      operationId: specification
      responses:
        '200':
          description: OpenAPI 3.1.
          content:
            application/yaml: {}
components:
  schemas:
    Health:
      type: object
      required:
      - status
      - version
      properties:
        status:
          type: string
          description: Always `ok`.
        version:
          type: string
          description: The server's version.
      examples:
      - status: ok
        version: 0.1.0
    Problem:
      type: object
      description: Why a request failed (RFC 9457).
      required:
      - type
      - title
      - status
      - detail
      properties:
        type:
          type: string
          description: 'Always `about:blank`: the status says what kind of problem it is.'
        title:
          type: string
          description: The name of the status.
        status:
          type: integer
          format: int32
          description: The HTTP status.
          minimum: 0
        detail:
          type: string
          description: The field at fault, the cause and the way out.
        estimate_ms:
          type:
          - number
          - 'null'
          format: double
          description: 'For a count that cannot finish in time: roughly how long it would take.'
      examples:
      - detail: 'n: must be a whole number from 1 to 10000000, not 0'
        status: 422
        title: Unprocessable Entity
        type: about:blank
  responses:
    Malformed:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: A field is unknown, or cannot be read.
    NotFound:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: There is no such route.
    BodyStalled:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: The body stopped arriving.
    BodyTooLarge:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: The body is larger than 96 MiB.
    Unprocessable:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: The request is illegal, or past a limit of size, time or memory.
    Fault:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: A solver failed.
    Busy:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: The server is full or stopping. `Retry-After` says when to try again.
tags:
- name: queens
  description: List, count, complete and check N-Queens boards.
- name: games
  description: Pick and explain moves in two-player games.
- name: traces
  description: Watch a recursion, call by call.
- name: service
  description: Health, metrics and this description.
