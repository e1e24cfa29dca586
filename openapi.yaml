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
  /queens/{n}:
    get:
      tags:
      - queens
      summary: List solutions
      description: |-
        Streams the solutions as they are found, for as long as the client reads. If it has to stop
        early, `json` closes with `complete: false` and `next`, and the other formats break the
        transfer. To resume one of those, pass its last whole solution as `after`.
      operationId: list_queens
      x-command: list
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 8
        schema:
          type: integer
          maximum: 10000000
          minimum: 1
        required: true
      - in: query
        name: fixed
        description: Queens already placed.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: blocked
        description: Squares where no queen may go.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: board
        description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        schema:
          type: string
          maxLength: 1331280
      - in: query
        name: limit
        example: 5
        schema:
          $ref: '#/components/schemas/ListLimit'
        description: The most solutions to list. In `lex` order the default is `all`, except 1000 for `json` above n = 16. In `random` order it is 1.
      - in: query
        name: order
        description: '`lex` is the default up to n = 32, and `random` above.'
        schema:
          $ref: '#/components/schemas/Order'
      - in: query
        name: seed
        description: Picks the random order; one is drawn unless given.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: unique
        description: |-
          Only the smallest of each solution's eight rotations and reflections. For boards with
          nothing fixed or blocked.
        schema:
          type: boolean
      - in: query
        name: after
        description: 'In `lex` order: a solution, or its first rows. The list resumes behind all that start so.'
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
      - in: query
        name: cursor
        description: 'In `random` order: where to resume, as `next` gave it.'
        schema:
          type: string
          pattern: ^(v[12]\.)?[0-9]{1,9}(\.[0-9]{1,9})*(\.end)?$
      - in: query
        name: offset
        description: How many solutions to pass over first.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: format
        description: '`json` is the default, unless the request has `Accept: application/x-ndjson`.'
        schema:
          $ref: '#/components/schemas/ListFormat'
      - in: query
        name: timeout_ms
        description: The longest search between two solutions. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListReply'
            application/x-ndjson:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          description: The reply, in the format asked for.
          headers:
            x-seed:
              description: The seed, if the order is random.
              schema:
                format: uint64
                minimum: 0
                type: integer
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - queens
      summary: List solutions
      description: |-
        Streams the solutions as they are found, for as long as the client reads. If it has to stop
        early, `json` closes with `complete: false` and `next`, and the other formats break the
        transfer. To resume one of those, pass its last whole solution as `after`.
      operationId: list_queens_by_post
      x-command: list
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 8
        schema:
          type: integer
          maximum: 10000000
          minimum: 1
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListReply'
            application/x-ndjson:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          description: The reply, in the format asked for.
          headers:
            x-seed:
              description: The seed, if the order is random.
              schema:
                format: uint64
                minimum: 0
                type: integer
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ListOptions'
        required: false
  /queens/{n}/solve:
    get:
      tags:
      - queens
      summary: Complete a board
      description: |-
        Finds one solution, or proves that there is none. It chooses between a complete search and
        local search, and checks each solution before it is sent.
      operationId: solve_queens
      x-command: solve
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 8
        schema:
          type: integer
          maximum: 10000000
          minimum: 1
        required: true
      - in: query
        name: fixed
        description: Queens already placed.
        example: 4:1,3:3
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: blocked
        description: Squares where no queen may go.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: board
        description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        schema:
          type: string
          maxLength: 1331280
      - in: query
        name: seed
        description: |-
          Picks a random solution. The same board and seed give the same one. It is uniform only on
          small boards: for statistics, use `sample`.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: timeout_ms
        description: How long to search before answering `unknown`. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolveReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - queens
      summary: Complete a board
      description: |-
        Finds one solution, or proves that there is none. It chooses between a complete search and
        local search, and checks each solution before it is sent.
      operationId: solve_queens_by_post
      x-command: solve
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 8
        schema:
          type: integer
          maximum: 10000000
          minimum: 1
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolveReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolveOptions'
        required: false
  /queens/{n}/check:
    post:
      tags:
      - queens
      summary: Check a board
      description: |-
        Lists the pairs of queens that attack each other, on a whole board or a partial one, in time
        linear in the number of queens. Give `queens`, `solution` or a drawn `board`.
      operationId: check_queens
      x-command: check
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 5
        schema:
          type: integer
          maximum: 10000000
          minimum: 1
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            example:
              solution:
              - 1
              - 3
              - 0
              - 4
              - 2
            schema:
              $ref: '#/components/schemas/CheckOptions'
        required: true
  /queens/{n}/count:
    get:
      tags:
      - queens
      summary: Count the solutions
      description: |-
        The count is always computed. A server caches finished ones, and `Cache-Control: no-cache`
        computes again. One that runs out of time, or plainly will, is a problem with an estimate.
      operationId: count_queens
      x-command: count
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 12
        schema:
          type: integer
          maximum: 10000000
          minimum: 1
        required: true
      - in: query
        name: fixed
        description: Queens already placed.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: blocked
        description: Squares where no queen may go.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: board
        description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        schema:
          type: string
          maxLength: 1331280
      - in: query
        name: shard
        description: '`I/K` counts only shard I of K, with I from 0 and K up to 10000000. The K totals add up to the whole.'
        schema:
          type: string
          examples:
          - 0/4
          pattern: ^ *[+]?[0-9]{1,19} */ *[+]?[0-9]{1,19} *$
      - in: query
        name: method
        description: 'The fastest, unless one is named: to check it against another, or to finish a stored set of shards.'
        schema:
          type: string
          enum:
          - join
          - frontier
          - completion
      - in: query
        name: progress
        description: Streams NDJSON lines of progress, and then the result.
        schema:
          type: boolean
      - in: query
        name: timeout_ms
        description: How long to wait for the count. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 60000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CountReply'
            application/x-ndjson:
              schema:
                $ref: '#/components/schemas/ProgressLine'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - queens
      summary: Count the solutions
      description: |-
        The count is always computed. A server caches finished ones, and `Cache-Control: no-cache`
        computes again. One that runs out of time, or plainly will, is a problem with an estimate.
      operationId: count_queens_by_post
      x-command: count
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 12
        schema:
          type: integer
          maximum: 10000000
          minimum: 1
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CountReply'
            application/x-ndjson:
              schema:
                $ref: '#/components/schemas/ProgressLine'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountOptions'
        required: false
  /queens/{n}/squares:
    get:
      tags:
      - queens
      summary: Count solutions by square
      description: For each square, counts exactly the solutions that have a queen there.
      operationId: count_queens_by_square
      x-command: squares
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 8
        schema:
          type: integer
          maximum: 1000
          minimum: 1
        required: true
      - in: query
        name: fixed
        description: Queens already placed.
        example: 4:1
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: blocked
        description: Squares where no queen may go.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: board
        description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        schema:
          type: string
          maxLength: 1331280
      - in: query
        name: format
        description: '`json` is the default, and `svg` draws a heat map.'
        schema:
          $ref: '#/components/schemas/SquaresFormat'
      - in: query
        name: timeout_ms
        description: How long to wait for the counts. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 60000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SquaresReply'
            image/svg+xml:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - queens
      summary: Count solutions by square
      description: For each square, counts exactly the solutions that have a queen there.
      operationId: count_queens_by_square_by_post
      x-command: squares
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 8
        schema:
          type: integer
          maximum: 1000
          minimum: 1
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SquaresReply'
            image/svg+xml:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SquaresOptions'
        required: false
  /queens/{n}/sample:
    get:
      tags:
      - queens
      summary: Draw uniform solutions
      description: |-
        Draws solutions independently, each with the same chance, so one may come up twice. Boards that
        are quick to count are sampled from their count, and larger ones by a Markov chain. Where
        the chain cannot be trusted, the board is counted after all, or refused.
      operationId: sample_queens
      x-command: sample
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 8
        schema:
          type: integer
          maximum: 10000000
          minimum: 1
        required: true
      - in: query
        name: fixed
        description: Queens already placed.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: blocked
        description: Squares where no queen may go.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: board
        description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        schema:
          type: string
          maxLength: 1331280
      - in: query
        name: limit
        description: How many draws to make. Times `n`, it may be at most 20000000.
        example: 3
        schema:
          type: integer
          default: 1
          maximum: 1000000
          minimum: 1
      - in: query
        name: seed
        description: Picks the draws; one is drawn unless given.
        example: 1
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: timeout_ms
        description: How long to wait for all of the draws. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 60000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SampleReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - queens
      summary: Draw uniform solutions
      description: |-
        Draws solutions independently, each with the same chance, so one may come up twice. Boards that
        are quick to count are sampled from their count, and larger ones by a Markov chain. Where
        the chain cannot be trusted, the board is counted after all, or refused.
      operationId: sample_queens_by_post
      x-command: sample
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 8
        schema:
          type: integer
          maximum: 10000000
          minimum: 1
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SampleReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SampleOptions'
        required: false
  /queens/{n}/estimate:
    get:
      tags:
      - queens
      summary: Estimate the number of solutions
      description: |-
        For boards that cannot be counted. It uses the time that it is given, and states its error; if
        that cannot be trusted, it refuses. A board that is impossible or quick to count gets its exact
        number instead.
      operationId: estimate_queens
      x-command: estimate
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 12
        schema:
          type: integer
          maximum: 10000000
          minimum: 1
        required: true
      - in: query
        name: fixed
        description: Queens already placed.
        example: 4:1
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: blocked
        description: Squares where no queen may go.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: board
        description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        schema:
          type: string
          maxLength: 1331280
      - in: query
        name: seed
        description: Picks the random numbers; one is drawn unless given. The answer also depends on the time.
        example: 1
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: timeout_ms
        description: How long to work. Four times as long halves the error. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 1000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EstimateReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - queens
      summary: Estimate the number of solutions
      description: |-
        For boards that cannot be counted. It uses the time that it is given, and states its error; if
        that cannot be trusted, it refuses. A board that is impossible or quick to count gets its exact
        number instead.
      operationId: estimate_queens_by_post
      x-command: estimate
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 12
        schema:
          type: integer
          maximum: 10000000
          minimum: 1
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EstimateReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EstimateOptions'
        required: false
  /puzzle/generate:
    get:
      tags:
      - puzzles
      summary: Generate a puzzle
      description: |-
        It has one solution, needs no guess, and has the difficulty that is asked for. Its regions are
        connected. A drawing leaves the solution out.
      operationId: generate_puzzle
      x-command: puzzle generate
      parameters:
      - in: query
        name: rules
        description: '`regions` unless given.'
        schema:
          type: string
          enum:
          - regions
          - classic
      - in: query
        name: n
        description: 'The size: 8 unless given, or 10 for two stars and 14 for three. Its range depends on the rules, the stars and the difficulty.'
        example: 9
        schema:
          type: integer
          maximum: 32
          minimum: 4
      - in: query
        name: stars
        description: The queens in each row, column and region.
        schema:
          type: integer
          default: 1
          maximum: 3
          minimum: 1
      - in: query
        name: difficulty
        description: '`medium` unless given.'
        example: hard
        schema:
          type: string
          enum:
          - easy
          - medium
          - hard
          - expert
      - in: query
        name: seed
        description: A number or a text, such as a date. With the same options and release, it picks the same puzzle on any machine.
        example: 2027-01-04
        schema:
          type: integer
          description: A number.
          maximum: 18446744073709551615
          minimum: -9223372036854775808
      - in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - svg
        description: '`text` and `svg` draw the board.'
      - in: query
        name: timeout_ms
        description: How long the work may take. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GeneratePuzzleReply'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - puzzles
      summary: Generate a puzzle
      description: |-
        It has one solution, needs no guess, and has the difficulty that is asked for. Its regions are
        connected. A drawing leaves the solution out.
      operationId: generate_puzzle_by_post
      x-command: puzzle generate
      parameters: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GeneratePuzzleReply'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GeneratePuzzleOptions'
        required: false
  /puzzle/solve:
    get:
      tags:
      - puzzles
      summary: Solve, rate and explain a puzzle
      description: |-
        Tells one solution from several or none. It explains a unique puzzle step by step, easiest
        technique first, and gives an impossible one the simplest reason that it finds.
      operationId: solve_puzzle
      x-command: puzzle solve
      parameters:
      - in: query
        name: regions
        description: 'Up to 25 rows of as many labels: letters, numbers or names, as lines of text, rows with a `/` between them, or arrays.'
        example: AAABBB/ACBBDD/ACBBBD/CCEEED/CEEFED/EEEFED
        schema:
          type: string
          maxLength: 14580
      - in: query
        name: stars
        description: The queens in each row, column and region.
        schema:
          type: integer
          default: 1
          maximum: 3
          minimum: 1
      - in: query
        name: n
        description: The size of a classic puzzle, which has no `regions`.
        schema:
          type: integer
          maximum: 32
          minimum: 1
      - in: query
        name: rules
        description: Follows from whether there are `regions`, so it may be left out.
        schema:
          type: string
          enum:
          - regions
          - classic
      - in: query
        name: fixed
        description: Queens already placed.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: blocked
        description: Squares where no queen may go.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: board
        description: Queens drawn as rows of `.` and `Q`, or as a matrix of 0 and 1. For a hint they are the player's, and otherwise they join those of `fixed`.
        schema:
          type: string
          maxLength: 1331280
      - in: query
        name: count
        description: Also counts the solutions.
        schema:
          type: boolean
      - in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - svg
        description: '`text` and `svg` draw the board.'
      - in: query
        name: timeout_ms
        description: How long the work may take. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolvePuzzleReply'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - puzzles
      summary: Solve, rate and explain a puzzle
      description: |-
        Tells one solution from several or none. It explains a unique puzzle step by step, easiest
        technique first, and gives an impossible one the simplest reason that it finds.
      operationId: solve_puzzle_by_post
      x-command: puzzle solve
      parameters: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolvePuzzleReply'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolvePuzzleOptions'
        required: false
  /puzzle/hint:
    get:
      tags:
      - puzzles
      summary: Give a hint
      description: |-
        Says which of a player's queens and crosses are wrong, or else gives the easiest next step. The
        squares that a queen rules out count as crossed.
      operationId: hint_puzzle
      x-command: puzzle hint
      parameters:
      - in: query
        name: regions
        description: 'Up to 25 rows of as many labels: letters, numbers or names, as lines of text, rows with a `/` between them, or arrays.'
        example: AAABBB/ACBBDD/ACBBBD/CCEEED/CEEFED/EEEFED
        schema:
          type: string
          maxLength: 14580
      - in: query
        name: stars
        description: The queens in each row, column and region.
        schema:
          type: integer
          default: 1
          maximum: 3
          minimum: 1
      - in: query
        name: n
        description: The size of a classic puzzle, which has no `regions`.
        schema:
          type: integer
          maximum: 32
          minimum: 1
      - in: query
        name: rules
        description: Follows from whether there are `regions`, so it may be left out.
        schema:
          type: string
          enum:
          - regions
          - classic
      - in: query
        name: fixed
        description: Queens already placed.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: blocked
        description: Squares where no queen may go.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: board
        description: Queens drawn as rows of `.` and `Q`, or as a matrix of 0 and 1. For a hint they are the player's, and otherwise they join those of `fixed`.
        schema:
          type: string
          maxLength: 1331280
      - in: query
        name: queens
        description: The player's queens. They may include the fixed ones.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: crosses
        description: The squares that the player has ruled out.
        example: 0:3
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - svg
        description: '`text` and `svg` draw the board.'
      - in: query
        name: timeout_ms
        description: How long the work may take. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HintReply'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - puzzles
      summary: Give a hint
      description: |-
        Says which of a player's queens and crosses are wrong, or else gives the easiest next step. The
        squares that a queen rules out count as crossed.
      operationId: hint_puzzle_by_post
      x-command: puzzle hint
      parameters: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HintReply'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HintOptions'
        required: false
  /games:
    get:
      tags:
      - games
      summary: List the games
      description: Gives each game's rules, the fields that describe a position, and its options with their limits.
      operationId: list_games
      x-command: games
      parameters: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Catalogue'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
  /game/position:
    get:
      tags:
      - games
      summary: Describe a position
      description: |-
        Says whether the game is over, who has won, whose turn it is and which moves are legal, and
        shows the board. It does not search.
      operationId: describe_position
      x-command: position
      parameters:
      - in: query
        name: game
        example: connect-four
        schema:
          $ref: '#/components/schemas/GameName'
        description: A game; `eight` unless given.
      - in: query
        name: moves
        description: The moves so far, from the start of the game. A cell may also be `[row, col]`.
        explode: false
        example:
        - 4453
        schema:
          type: array
          items:
            type: integer
            description: A move, a row or a column.
            maximum: 65535
            minimum: 0
      - in: query
        name: sum
        description: 'In eight: Instead of `moves`: the sum so far, below `target`.'
        schema:
          type: integer
          maximum: 65535
          minimum: 0
      - in: query
        name: last
        description: 'In eight: Instead of `moves`: the number just picked.'
        schema:
          type: integer
          maximum: 65535
          minimum: 0
      - in: query
        name: target
        description: 'In eight: The sum that wins. Default: 8.'
        schema:
          type: integer
          maximum: 1000
          minimum: 1
      - in: query
        name: max_pick
        description: 'In eight: The largest number that may be picked. Default: 3.'
        schema:
          type: integer
          maximum: 1000
          minimum: 2
      - in: query
        name: board
        description: 'In tic-tac-toe, connect-four: Instead of `moves`: the rows from the top, such as `X.O/.X./...`, as text, as an array of rows, or as a flat or nested array of cells. An empty cell is a dot, `""` or `null`.'
        schema:
          type: string
          maxLength: 9680
      - in: query
        name: first
        description: 'In tic-tac-toe, connect-four: Whose stones go first; `X` unless given. Red is X, and yellow is O.'
        schema:
          type: string
          enum:
          - X
          - O
          - R
          - Y
      - in: query
        name: notation
        description: 'In tic-tac-toe, connect-four: How `moves` is written. `digits`: columns from 1, as in `4453`. `coordinates`: letters from the left and numbers from the bottom, as in `h8 i9`. It adds `move_text` to the reply.'
        example: digits
        schema:
          type: string
          enum:
          - digits
          - coordinates
      - in: query
        name: rows
        description: 'In tic-tac-toe: The rows. A `board` written in rows sets it. Default: 3. In connect-four: always 6.'
        schema:
          type: integer
          maximum: 15
          minimum: 1
      - in: query
        name: cols
        description: 'In tic-tac-toe: The columns. A `board` written in rows sets it. Default: 3. In connect-four: always 7.'
        schema:
          type: integer
          maximum: 15
          minimum: 1
      - in: query
        name: k
        description: 'In tic-tac-toe: How many in a row win. Default: 3. In connect-four: always 4.'
        schema:
          type: integer
          maximum: 15
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PositionReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - games
      summary: Describe a position
      description: |-
        Says whether the game is over, who has won, whose turn it is and which moves are legal, and
        shows the board. It does not search.
      operationId: describe_position_by_post
      x-command: position
      parameters: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PositionReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PositionOptions'
        required: false
  /game/move:
    get:
      tags:
      - games
      summary: Choose a move
      description: |-
        Searches until the outcome is proved or the time is up, unless `depth` or `level` limits it.
        A finished game is not an error: it has `over: true` and no move.
      operationId: choose_move
      x-command: move
      parameters:
      - in: query
        name: game
        example: connect-four
        schema:
          $ref: '#/components/schemas/GameName'
        description: A game; `eight` unless given.
      - in: query
        name: moves
        description: The moves so far, from the start of the game. A cell may also be `[row, col]`.
        explode: false
        example:
        - 3
        - 3
        - 4
        - 4
        schema:
          type: array
          items:
            type: integer
            description: A move, a row or a column.
            maximum: 65535
            minimum: 0
      - in: query
        name: sum
        description: 'In eight: Instead of `moves`: the sum so far, below `target`.'
        schema:
          type: integer
          maximum: 65535
          minimum: 0
      - in: query
        name: last
        description: 'In eight: Instead of `moves`: the number just picked.'
        schema:
          type: integer
          maximum: 65535
          minimum: 0
      - in: query
        name: target
        description: 'In eight: The sum that wins. Default: 8.'
        schema:
          type: integer
          maximum: 1000
          minimum: 1
      - in: query
        name: max_pick
        description: 'In eight: The largest number that may be picked. Default: 3.'
        schema:
          type: integer
          maximum: 1000
          minimum: 2
      - in: query
        name: board
        description: 'In tic-tac-toe, connect-four: Instead of `moves`: the rows from the top, such as `X.O/.X./...`, as text, as an array of rows, or as a flat or nested array of cells. An empty cell is a dot, `""` or `null`.'
        schema:
          type: string
          maxLength: 9680
      - in: query
        name: first
        description: 'In tic-tac-toe, connect-four: Whose stones go first; `X` unless given. Red is X, and yellow is O.'
        schema:
          type: string
          enum:
          - X
          - O
          - R
          - Y
      - in: query
        name: notation
        description: 'In tic-tac-toe, connect-four: How `moves` is written. `digits`: columns from 1, as in `4453`. `coordinates`: letters from the left and numbers from the bottom, as in `h8 i9`. It adds `move_text` to the reply.'
        schema:
          type: string
          enum:
          - digits
          - coordinates
      - in: query
        name: rows
        description: 'In tic-tac-toe: The rows. A `board` written in rows sets it. Default: 3. In connect-four: always 6.'
        schema:
          type: integer
          maximum: 15
          minimum: 1
      - in: query
        name: cols
        description: 'In tic-tac-toe: The columns. A `board` written in rows sets it. Default: 3. In connect-four: always 7.'
        schema:
          type: integer
          maximum: 15
          minimum: 1
      - in: query
        name: k
        description: 'In tic-tac-toe: How many in a row win. Default: 3. In connect-four: always 4.'
        schema:
          type: integer
          maximum: 15
          minimum: 1
      - in: query
        name: depth
        description: Gives plain minimax's result when it looks this many plies ahead.
        schema:
          type: integer
          maximum: 1000
          minimum: 1
      - in: query
        name: level
        description: How well to play; `best` unless given. The others cannot be combined with `depth`.
        schema:
          $ref: '#/components/schemas/Level'
      - in: query
        name: analyze
        description: Adds `options`, the value of every legal move.
        example: true
        schema:
          type: boolean
      - in: query
        name: seed
        description: Varies the choice among equal moves.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: timeout_ms
        description: When to answer with the best move so far. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 1000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - games
      summary: Choose a move
      description: |-
        Searches until the outcome is proved or the time is up, unless `depth` or `level` limits it.
        A finished game is not an error: it has `over: true` and no move.
      operationId: choose_move_by_post
      x-command: move
      parameters: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveOptions'
        required: false
  /game/review:
    get:
      tags:
      - games
      summary: Review a game
      description: |-
        Compares each of `moves` with the best that could have been played. The game need not be over.
        What the time does not allow to prove is judged from estimates.
      operationId: review_game
      x-command: review
      parameters:
      - in: query
        name: game
        example: tic-tac-toe
        schema:
          $ref: '#/components/schemas/GameName'
        description: A game; `eight` unless given.
      - in: query
        name: moves
        description: The moves so far, from the start of the game. A cell may also be `[row, col]`.
        explode: false
        example:
        - 0
        - 1
        - 4
        - 8
        - 6
        schema:
          type: array
          items:
            type: integer
            description: A move, a row or a column.
            maximum: 65535
            minimum: 0
      - in: query
        name: sum
        description: 'In eight: Instead of `moves`: the sum so far, below `target`.'
        schema:
          type: integer
          maximum: 65535
          minimum: 0
      - in: query
        name: last
        description: 'In eight: Instead of `moves`: the number just picked.'
        schema:
          type: integer
          maximum: 65535
          minimum: 0
      - in: query
        name: target
        description: 'In eight: The sum that wins. Default: 8.'
        schema:
          type: integer
          maximum: 1000
          minimum: 1
      - in: query
        name: max_pick
        description: 'In eight: The largest number that may be picked. Default: 3.'
        schema:
          type: integer
          maximum: 1000
          minimum: 2
      - in: query
        name: board
        description: 'In tic-tac-toe, connect-four: Instead of `moves`: the rows from the top, such as `X.O/.X./...`, as text, as an array of rows, or as a flat or nested array of cells. An empty cell is a dot, `""` or `null`.'
        schema:
          type: string
          maxLength: 9680
      - in: query
        name: first
        description: 'In tic-tac-toe, connect-four: Whose stones go first; `X` unless given. Red is X, and yellow is O.'
        schema:
          type: string
          enum:
          - X
          - O
          - R
          - Y
      - in: query
        name: notation
        description: 'In tic-tac-toe, connect-four: How `moves` is written. `digits`: columns from 1, as in `4453`. `coordinates`: letters from the left and numbers from the bottom, as in `h8 i9`. It adds `move_text` to the reply.'
        schema:
          type: string
          enum:
          - digits
          - coordinates
      - in: query
        name: rows
        description: 'In tic-tac-toe: The rows. A `board` written in rows sets it. Default: 3. In connect-four: always 6.'
        schema:
          type: integer
          maximum: 15
          minimum: 1
      - in: query
        name: cols
        description: 'In tic-tac-toe: The columns. A `board` written in rows sets it. Default: 3. In connect-four: always 7.'
        schema:
          type: integer
          maximum: 15
          minimum: 1
      - in: query
        name: k
        description: 'In tic-tac-toe: How many in a row win. Default: 3. In connect-four: always 4.'
        schema:
          type: integer
          maximum: 15
          minimum: 1
      - in: query
        name: timeout_ms
        description: The time for the whole game. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 5000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - games
      summary: Review a game
      description: |-
        Compares each of `moves` with the best that could have been played. The game need not be over.
        What the time does not allow to prove is judged from estimates.
      operationId: review_game_by_post
      x-command: review
      parameters: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewReply'
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviewOptions'
        required: false
  /queens/{n}/trace:
    get:
      tags:
      - traces
      summary: Trace the backtracking search
      description: |-
        Runs the textbook search for all solutions. Its steps are `place`, `remove` and `solution`, and
        each call returns the number of solutions below it. The four methods give the same events, and
        differ in `summary.checks` and in their `data`.
      operationId: trace_queens
      x-command: trace queens
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 4
        schema:
          type: integer
          maximum: 14
          minimum: 1
        required: true
      - in: query
        name: method
        schema:
          $ref: '#/components/schemas/QueensMethod'
        description: |-
          How the search tells whether a square is attacked: `scan` searches the board, `marks` counts each
          square's attackers, `arrays` (the default) keeps a flag for each line, and `bits` uses masks.
      - in: query
        name: first
        description: Stop at the first solution.
        schema:
          type: boolean
      - in: query
        name: fixed
        description: Queens already placed.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: blocked
        description: Squares where no queen may go.
        schema:
          pattern: ^([0-9]{1,7}:[0-9]{1,7}(,[0-9]{1,7}:[0-9]{1,7})*)?$
          type: string
      - in: query
        name: board
        description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        schema:
          type: string
          maxLength: 1331280
      - in: query
        name: data
        description: Add the method's own data to the events that change it.
        schema:
          type: boolean
      - in: query
        name: offset
        description: The number of events to skip.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: limit
        schema:
          $ref: '#/components/schemas/EventLimit'
        description: The most events to return, 10000 by default; 0 gives just the summary. `all` is refused if that is more than 100000.
      - in: query
        name: format
        example: text
        schema:
          $ref: '#/components/schemas/TraceFormat'
        description: |-
          How to write a trace: as events, as a tree for a terminal, as a graph for Graphviz, or as a
          picture.
      - in: query
        name: timeout_ms
        description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_QueensOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - traces
      summary: Trace the backtracking search
      description: |-
        Runs the textbook search for all solutions. Its steps are `place`, `remove` and `solution`, and
        each call returns the number of solutions below it. The four methods give the same events, and
        differ in `summary.checks` and in their `data`.
      operationId: trace_queens_by_post
      x-command: trace queens
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 4
        schema:
          type: integer
          maximum: 14
          minimum: 1
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_QueensOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QueensTraceOptions'
        required: false
  /game/trace:
    get:
      tags:
      - traces
      summary: Trace a game search
      description: |-
        Runs plain minimax or alpha-beta. A call's `args` hold the `move` that led to it, the `depth`
        left, and for alpha-beta `alpha` and `beta`; its `data` has the `position`. The steps are
        `evaluate`, `best` and `cutoff`. Every score is seen by the player to move in that call, except
        in a `tree`, where all are MAX's.
      operationId: trace_game
      x-command: trace game
      parameters:
      - in: query
        name: game
        description: The game; `eight` unless given. `tree` is the one that `tree` writes out.
        example: tree
        schema:
          type: string
          enum:
          - eight
          - tic-tac-toe
          - connect-four
          - tree
      - in: query
        name: moves
        description: The moves so far, from the start of the game. A cell may also be `[row, col]`.
        explode: false
        schema:
          type: array
          items:
            type: integer
            description: A move, a row or a column.
            maximum: 65535
            minimum: 0
      - in: query
        name: sum
        description: 'In eight: Instead of `moves`: the sum so far, below `target`.'
        schema:
          type: integer
          maximum: 65535
          minimum: 0
      - in: query
        name: last
        description: 'In eight: Instead of `moves`: the number just picked.'
        schema:
          type: integer
          maximum: 65535
          minimum: 0
      - in: query
        name: target
        description: 'In eight: The sum that wins. Default: 8.'
        schema:
          type: integer
          maximum: 1000
          minimum: 1
      - in: query
        name: max_pick
        description: 'In eight: The largest number that may be picked. Default: 3.'
        schema:
          type: integer
          maximum: 1000
          minimum: 2
      - in: query
        name: board
        description: 'In tic-tac-toe, connect-four: Instead of `moves`: the rows from the top, such as `X.O/.X./...`, as text, as an array of rows, or as a flat or nested array of cells. An empty cell is a dot, `""` or `null`.'
        schema:
          type: string
          maxLength: 9680
      - in: query
        name: first
        description: 'In tic-tac-toe, connect-four: Whose stones go first; `X` unless given. Red is X, and yellow is O.'
        schema:
          type: string
          enum:
          - X
          - O
          - R
          - Y
      - in: query
        name: notation
        description: 'In tic-tac-toe, connect-four: How `moves` is written. `digits`: columns from 1, as in `4453`. `coordinates`: letters from the left and numbers from the bottom, as in `h8 i9`. It adds `move_text` to the reply.'
        schema:
          type: string
          enum:
          - digits
          - coordinates
      - in: query
        name: rows
        description: 'In tic-tac-toe: The rows. A `board` written in rows sets it. Default: 3. In connect-four: always 6.'
        schema:
          type: integer
          maximum: 15
          minimum: 1
      - in: query
        name: cols
        description: 'In tic-tac-toe: The columns. A `board` written in rows sets it. Default: 3. In connect-four: always 7.'
        schema:
          type: integer
          maximum: 15
          minimum: 1
      - in: query
        name: k
        description: 'In tic-tac-toe: How many in a row win. Default: 3. In connect-four: always 4.'
        schema:
          type: integer
          maximum: 15
          minimum: 1
      - in: query
        name: tree
        description: 'With `game=tree`: nested arrays, whose leaves are values for MAX, who moves first. At most 10000 nodes, and 32 moves deep.'
        example: '[[3,12,8],[2,4,6],[14,5,2]]'
        schema:
          type: string
          examples:
          - '[[3,12,8],[2,4,6],[14,5,2]]'
      - in: query
        name: depth
        description: How many plies to look ahead. If at most 24 are left, it may be left out to search to the end.
        schema:
          type: integer
          maximum: 1000
          minimum: 1
      - in: query
        name: algorithm
        description: '`alpha-beta` unless given.'
        schema:
          $ref: '#/components/schemas/Algorithm'
      - in: query
        name: offset
        description: The number of events to skip.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: limit
        schema:
          $ref: '#/components/schemas/EventLimit'
        description: The most events to return, 10000 by default; 0 gives just the summary. `all` is refused if that is more than 100000.
      - in: query
        name: format
        example: text
        schema:
          $ref: '#/components/schemas/TraceFormat'
        description: |-
          How to write a trace: as events, as a tree for a terminal, as a graph for Graphviz, or as a
          picture.
      - in: query
        name: timeout_ms
        description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_GameTraceOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - traces
      summary: Trace a game search
      description: |-
        Runs plain minimax or alpha-beta. A call's `args` hold the `move` that led to it, the `depth`
        left, and for alpha-beta `alpha` and `beta`; its `data` has the `position`. The steps are
        `evaluate`, `best` and `cutoff`. Every score is seen by the player to move in that call, except
        in a `tree`, where all are MAX's.
      operationId: trace_game_by_post
      x-command: trace game
      parameters: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_GameTraceOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameTraceOptions'
        required: false
  /recursion/factorial/{n}:
    get:
      tags:
      - traces
      summary: Trace a factorial
      description: |-
        - `recursive` takes n up to 1000.
        - `tail-recursive` takes n up to 1000.
        - `tail-removed` takes n up to 1000.
        - `iterative` takes n up to 1000.
        - `explicit-stack` takes n up to 1000.
      operationId: trace_factorial
      x-command: trace factorial
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 1000
          minimum: 0
        required: true
      - in: query
        name: form
        schema:
          $ref: '#/components/schemas/RecursionForm'
        description: The form that the algorithm takes; `recursive` by default.
      - in: query
        name: offset
        description: The number of events to skip.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: limit
        schema:
          $ref: '#/components/schemas/EventLimit'
        description: The most events to return, 10000 by default; 0 gives just the summary. `all` is refused if that is more than 100000.
      - in: query
        name: format
        example: text
        schema:
          $ref: '#/components/schemas/TraceFormat'
        description: |-
          How to write a trace: as events, as a tree for a terminal, as a graph for Graphviz, or as a
          picture.
      - in: query
        name: timeout_ms
        description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - traces
      summary: Trace a factorial
      description: |-
        - `recursive` takes n up to 1000.
        - `tail-recursive` takes n up to 1000.
        - `tail-removed` takes n up to 1000.
        - `iterative` takes n up to 1000.
        - `explicit-stack` takes n up to 1000.
      operationId: trace_factorial_by_post
      x-command: trace factorial
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 1000
          minimum: 0
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FactorialOptions'
        required: false
  /recursion/fibonacci/{n}:
    get:
      tags:
      - traces
      summary: Trace a Fibonacci number
      description: |-
        - `recursive` takes n up to 40.
        - `tail-recursive` takes n up to 1000.
        - `memoized` takes n up to 1000.
        - `iterative` takes n up to 1000.
        - `explicit-stack` takes n up to 40.
      operationId: trace_fibonacci
      x-command: trace fibonacci
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 1000
          minimum: 0
        required: true
      - in: query
        name: form
        schema:
          $ref: '#/components/schemas/RecursionForm'
        description: The form that the algorithm takes; `recursive` by default.
      - in: query
        name: offset
        description: The number of events to skip.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: limit
        schema:
          $ref: '#/components/schemas/EventLimit'
        description: The most events to return, 10000 by default; 0 gives just the summary. `all` is refused if that is more than 100000.
      - in: query
        name: format
        example: text
        schema:
          $ref: '#/components/schemas/TraceFormat'
        description: |-
          How to write a trace: as events, as a tree for a terminal, as a graph for Graphviz, or as a
          picture.
      - in: query
        name: timeout_ms
        description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - traces
      summary: Trace a Fibonacci number
      description: |-
        - `recursive` takes n up to 40.
        - `tail-recursive` takes n up to 1000.
        - `memoized` takes n up to 1000.
        - `iterative` takes n up to 1000.
        - `explicit-stack` takes n up to 40.
      operationId: trace_fibonacci_by_post
      x-command: trace fibonacci
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 1000
          minimum: 0
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FibonacciOptions'
        required: false
  /recursion/hanoi/{n}:
    get:
      tags:
      - traces
      summary: Trace the Towers of Hanoi
      description: |-
        - `recursive` takes n up to 25.
        - `tail-recursive` takes n up to 25.
        - `tail-removed` takes n up to 25.
        - `iterative` takes n up to 25.
        - `explicit-stack` takes n up to 25.
      operationId: trace_hanoi
      x-command: trace hanoi
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 25
          minimum: 0
        required: true
      - in: query
        name: form
        schema:
          $ref: '#/components/schemas/RecursionForm'
        description: The form that the algorithm takes; `recursive` by default.
      - in: query
        name: offset
        description: The number of events to skip.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: limit
        schema:
          $ref: '#/components/schemas/EventLimit'
        description: The most events to return, 10000 by default; 0 gives just the summary. `all` is refused if that is more than 100000.
      - in: query
        name: format
        example: text
        schema:
          $ref: '#/components/schemas/TraceFormat'
        description: |-
          How to write a trace: as events, as a tree for a terminal, as a graph for Graphviz, or as a
          picture.
      - in: query
        name: timeout_ms
        description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - traces
      summary: Trace the Towers of Hanoi
      description: |-
        - `recursive` takes n up to 25.
        - `tail-recursive` takes n up to 25.
        - `tail-removed` takes n up to 25.
        - `iterative` takes n up to 25.
        - `explicit-stack` takes n up to 25.
      operationId: trace_hanoi_by_post
      x-command: trace hanoi
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 25
          minimum: 0
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HanoiOptions'
        required: false
  /recursion/mergesort/{n}:
    get:
      tags:
      - traces
      summary: Trace merge sort
      description: |-
        Each `take` is one comparison, which moves the smaller head of `left` and `right` to `merged`.

        - `recursive` takes n up to 1000.
      operationId: trace_mergesort
      x-command: trace mergesort
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 1000
          minimum: 0
        required: true
      - in: query
        name: values
        description: Exactly n whole numbers. Without them, n different ones follow from `seed`.
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
      - in: query
        name: seed
        description: Picks the values, if they are not given; 0 by default.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: form
        schema:
          $ref: '#/components/schemas/RecursionForm'
        description: The form that the algorithm takes; `recursive` by default.
      - in: query
        name: offset
        description: The number of events to skip.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: limit
        schema:
          $ref: '#/components/schemas/EventLimit'
        description: The most events to return, 10000 by default; 0 gives just the summary. `all` is refused if that is more than 100000.
      - in: query
        name: format
        example: text
        schema:
          $ref: '#/components/schemas/TraceFormat'
        description: |-
          How to write a trace: as events, as a tree for a terminal, as a graph for Graphviz, or as a
          picture.
      - in: query
        name: timeout_ms
        description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - traces
      summary: Trace merge sort
      description: |-
        Each `take` is one comparison, which moves the smaller head of `left` and `right` to `merged`.

        - `recursive` takes n up to 1000.
      operationId: trace_mergesort_by_post
      x-command: trace mergesort
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 1000
          minimum: 0
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergesortOptions'
        required: false
  /recursion/quicksort/{n}:
    get:
      tags:
      - traces
      summary: Trace quicksort
      description: |-
        The pivot is the first value of its part, so sorted input makes the tree a chain. The steps are
        `pivot`, `compare`, `swap` and `settle`, which puts the pivot in its place.

        - `recursive` takes n up to 1000.
      operationId: trace_quicksort
      x-command: trace quicksort
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 1000
          minimum: 0
        required: true
      - in: query
        name: values
        description: Exactly n whole numbers. Without them, n different ones follow from `seed`.
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
      - in: query
        name: seed
        description: Picks the values, if they are not given; 0 by default.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: form
        schema:
          $ref: '#/components/schemas/RecursionForm'
        description: The form that the algorithm takes; `recursive` by default.
      - in: query
        name: offset
        description: The number of events to skip.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: limit
        schema:
          $ref: '#/components/schemas/EventLimit'
        description: The most events to return, 10000 by default; 0 gives just the summary. `all` is refused if that is more than 100000.
      - in: query
        name: format
        example: text
        schema:
          $ref: '#/components/schemas/TraceFormat'
        description: |-
          How to write a trace: as events, as a tree for a terminal, as a graph for Graphviz, or as a
          picture.
      - in: query
        name: timeout_ms
        description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - traces
      summary: Trace quicksort
      description: |-
        The pivot is the first value of its part, so sorted input makes the tree a chain. The steps are
        `pivot`, `compare`, `swap` and `settle`, which puts the pivot in its place.

        - `recursive` takes n up to 1000.
      operationId: trace_quicksort_by_post
      x-command: trace quicksort
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 1000
          minimum: 0
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuicksortOptions'
        required: false
  /recursion/binary-search/{n}:
    get:
      tags:
      - traces
      summary: Trace binary search
      description: |-
        The values are sorted first. The result is the target's index among them, or -1, and each
        `probe` counts as one comparison. Both calls are tail calls, so there are only two different forms.

        - `recursive` takes n up to 1000.
        - `tail-recursive` takes n up to 1000.
        - `tail-removed` takes n up to 1000.
        - `iterative` takes n up to 1000.
      operationId: trace_binary_search
      x-command: trace binary-search
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 1000
          minimum: 0
        required: true
      - in: query
        name: values
        description: Exactly n whole numbers. Without them, n different ones follow from `seed`.
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
      - in: query
        name: seed
        description: Picks the values, if they are not given; 0 by default.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: target
        description: The value to look for. By default it is the first of the values, before they are sorted.
        schema:
          type: integer
          format: int32
      - in: query
        name: form
        schema:
          $ref: '#/components/schemas/RecursionForm'
        description: The form that the algorithm takes; `recursive` by default.
      - in: query
        name: offset
        description: The number of events to skip.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: limit
        schema:
          $ref: '#/components/schemas/EventLimit'
        description: The most events to return, 10000 by default; 0 gives just the summary. `all` is refused if that is more than 100000.
      - in: query
        name: format
        example: text
        schema:
          $ref: '#/components/schemas/TraceFormat'
        description: |-
          How to write a trace: as events, as a tree for a terminal, as a graph for Graphviz, or as a
          picture.
      - in: query
        name: timeout_ms
        description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - traces
      summary: Trace binary search
      description: |-
        The values are sorted first. The result is the target's index among them, or -1, and each
        `probe` counts as one comparison. Both calls are tail calls, so there are only two different forms.

        - `recursive` takes n up to 1000.
        - `tail-recursive` takes n up to 1000.
        - `tail-removed` takes n up to 1000.
        - `iterative` takes n up to 1000.
      operationId: trace_binary_search_by_post
      x-command: trace binary-search
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 1000
          minimum: 0
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BinarySearchOptions'
        required: false
  /recursion/tree-walk/{n}:
    get:
      tags:
      - traces
      summary: Trace a walk of a tree
      description: |-
        The values are inserted in turn into a binary search tree, equal ones to the right. A call's
        `node` is that node's value, or null for an empty subtree. The result lists each `visit`.

        - `recursive` takes n up to 1000.
      operationId: trace_tree_walk
      x-command: trace tree-walk
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 1000
          minimum: 0
        required: true
      - in: query
        name: values
        description: Exactly n whole numbers. Without them, n different ones follow from `seed`.
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
      - in: query
        name: seed
        description: Picks the values, if they are not given; 0 by default.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: order
        description: When a node is visited; `in` by default.
        schema:
          $ref: '#/components/schemas/WalkOrder'
      - in: query
        name: form
        schema:
          $ref: '#/components/schemas/RecursionForm'
        description: The form that the algorithm takes; `recursive` by default.
      - in: query
        name: offset
        description: The number of events to skip.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: limit
        schema:
          $ref: '#/components/schemas/EventLimit'
        description: The most events to return, 10000 by default; 0 gives just the summary. `all` is refused if that is more than 100000.
      - in: query
        name: format
        example: text
        schema:
          $ref: '#/components/schemas/TraceFormat'
        description: |-
          How to write a trace: as events, as a tree for a terminal, as a graph for Graphviz, or as a
          picture.
      - in: query
        name: timeout_ms
        description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - traces
      summary: Trace a walk of a tree
      description: |-
        The values are inserted in turn into a binary search tree, equal ones to the right. A call's
        `node` is that node's value, or null for an empty subtree. The result lists each `visit`.

        - `recursive` takes n up to 1000.
      operationId: trace_tree_walk_by_post
      x-command: trace tree-walk
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 1000
          minimum: 0
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TreeWalkOptions'
        required: false
  /recursion/permutations/{n}:
    get:
      tags:
      - traces
      summary: Trace the permutations of some values
      description: |-
        Each `solution` step has one permutation, and the result is their number.

        - `recursive` takes n up to 11.
      operationId: trace_permutations
      x-command: trace permutations
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 11
          minimum: 0
        required: true
      - in: query
        name: values
        description: Exactly n whole numbers. Without them, n different ones follow from `seed`.
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
      - in: query
        name: seed
        description: Picks the values, if they are not given; 0 by default.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: form
        schema:
          $ref: '#/components/schemas/RecursionForm'
        description: The form that the algorithm takes; `recursive` by default.
      - in: query
        name: offset
        description: The number of events to skip.
        schema:
          type: integer
          format: uint64
          minimum: 0
          maximum: 18446744073709551615
      - in: query
        name: limit
        schema:
          $ref: '#/components/schemas/EventLimit'
        description: The most events to return, 10000 by default; 0 gives just the summary. `all` is refused if that is more than 100000.
      - in: query
        name: format
        example: text
        schema:
          $ref: '#/components/schemas/TraceFormat'
        description: |-
          How to write a trace: as events, as a tree for a terminal, as a graph for Graphviz, or as a
          picture.
      - in: query
        name: timeout_ms
        description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
        schema:
          type: integer
          default: 10000
          maximum: 4294967295
          minimum: 1
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
    post:
      tags:
      - traces
      summary: Trace the permutations of some values
      description: |-
        Each `solution` step has one permutation, and the result is their number.

        - `recursive` takes n up to 11.
      operationId: trace_permutations_by_post
      x-command: trace permutations
      parameters:
      - in: path
        name: n
        description: The size of the problem.
        example: 3
        schema:
          type: integer
          maximum: 11
          minimum: 0
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TraceReply_RecursionOutcome'
            image/svg+xml:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/vnd.graphviz:
              schema:
                type: string
          description: The reply, in the format asked for.
        '400':
          $ref: '#/components/responses/Malformed'
        '404':
          $ref: '#/components/responses/NotFound'
        '408':
          $ref: '#/components/responses/BodyStalled'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Fault'
        '503':
          $ref: '#/components/responses/Busy'
        '414':
          description: The URL is too long. Send a body instead.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PermutationsOptions'
        required: false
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
  /openapi.json:
    get:
      tags:
      - service
      summary: Read this description as JSON
      operationId: specification_as_json
      responses:
        '200':
          description: OpenAPI 3.1.
          content:
            application/json: {}
components:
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
      description: The body arrived too slowly.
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
  schemas:
    Algorithm:
      type: string
      description: A textbook algorithm. Both try moves in rising order and use no table.
      enum:
      - minimax
      - alpha-beta
    BinarySearchOptions:
      type: object
      properties:
        values:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
          description: Exactly n whole numbers. Without them, n different ones follow from `seed`.
        seed:
          type:
          - integer
          - 'null'
          format: uint64
          description: Picks the values, if they are not given; 0 by default.
          minimum: 0
          maximum: 18446744073709551615
        target:
          type:
          - integer
          - 'null'
          format: int32
          description: The value to look for. By default it is the first of the values, before they are sorted.
        form:
          oneOf:
          - $ref: '#/components/schemas/RecursionForm'
          - type: 'null'
        offset:
          type:
          - integer
          - 'null'
          format: uint64
          description: The number of events to skip.
          minimum: 0
          maximum: 18446744073709551615
        limit:
          oneOf:
          - $ref: '#/components/schemas/EventLimit'
          - type: 'null'
        format:
          oneOf:
          - $ref: '#/components/schemas/TraceFormat'
          - type: 'null'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
    Catalogue:
      type: object
      description: The games, and the limits that hold for all of them.
      required:
      - games
      - levels
      - max_depth
      - default_timeout_ms
      - max_timeout_ms
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameInfo'
        levels:
          type: array
          items:
            $ref: '#/components/schemas/Level'
          description: The values of `level`, weakest first.
        max_depth:
          $ref: '#/components/schemas/u16'
        default_timeout_ms:
          type: integer
          format: int64
          minimum: 0
        max_timeout_ms:
          type: integer
          format: int64
          minimum: 0
    CheckOptions:
      type: object
      properties:
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Any number of queens, in any order.
        solution:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: integer
              maximum: 9999999
              minimum: -1
            - type: 'null'
          description: The column of each row's queen, from the top, with null or -1 for a row that has none. It may stop short of the last row.
        fixed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Queens already placed.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Squares where no queen may go.
        board:
          anyOf:
          - type: string
            maxLength: 1331280
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 1331280
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 1331280
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 65536
            maxItems: 65536
          - type: 'null'
          description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
      additionalProperties: false
      examples:
      - queens:
        - - 0
          - 1
        - - 2
          - 3
    CheckReply:
      type: object
      description: The verdict. The queens are a solution when both `valid` and `complete` are true.
      required:
      - n
      - valid
      - complete
      - conflicts
      - truncated
      - max_conflicts
      properties:
        n:
          type: integer
          format: int32
          minimum: 0
        valid:
          type: boolean
          description: No two queens attack each other, and none is on a blocked square.
        complete:
          type: boolean
          description: There are exactly `n` queens.
        conflicts:
          type: array
          items:
            $ref: '#/components/schemas/Conflict'
          description: The pairs that attack each other, up to `max_conflicts` of them.
        on_blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: 'If some squares are blocked: the queens on them, up to `max_conflicts` too.'
        truncated:
          type: boolean
          description: There are more than are listed.
        max_conflicts:
          type: integer
          description: The most conflicts that a reply lists.
          maximum: 1000
          minimum: 1000
      examples:
      - complete: false
        conflicts:
        - kind: diagonal
          squares:
          - - 0
            - 1
          - - 2
            - 3
        max_conflicts: 1000
        n: 8
        truncated: false
        valid: false
    Conflict:
      type: object
      description: Two queens on one line, whether or not a third stands between them.
      required:
      - squares
      - kind
      properties:
        squares:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: Both queens, in the order in which they were given.
          maxItems: 2
          minItems: 2
        kind:
          $ref: '#/components/schemas/ConflictKind'
          description: What they share.
    ConflictKind:
      type: string
      description: What two queens in conflict share.
      enum:
      - row
      - column
      - diagonal
      - square
    CountOptions:
      type: object
      properties:
        fixed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Queens already placed.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Squares where no queen may go.
        board:
          anyOf:
          - type: string
            maxLength: 1331280
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 1331280
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 1331280
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 65536
            maxItems: 65536
          - type: 'null'
          description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        shard:
          type:
          - string
          - 'null'
          description: '`I/K` counts only shard I of K, with I from 0 and K up to 10000000. The K totals add up to the whole.'
          examples:
          - 0/4
          pattern: ^ *[+]?[0-9]{1,19} */ *[+]?[0-9]{1,19} *$
        method:
          oneOf:
          - type: string
            description: A way to count.
            enum:
            - join
            - frontier
            - completion
          - type: 'null'
          description: 'The fastest, unless one is named: to check it against another, or to finish a stored set of shards.'
        progress:
          type:
          - boolean
          - 'null'
          description: Streams NDJSON lines of progress, and then the result.
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long to wait for the count. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 60000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
      examples:
      - blocked:
        - - 0
          - 0
        fixed:
        - - 4
          - 1
    CountReply:
      type: object
      description: A finished count. A shard's also says which piece of which count it is.
      required:
      - n
      - total
      - total_text
      - unique
      - cached
      - elapsed_ms
      - method
      properties:
        n:
          type: integer
          format: int32
          minimum: 0
        total:
          type: integer
          format: int64
          description: The number of solutions.
          minimum: 0
        total_text:
          type: string
          description: The same as text, since JavaScript misreads numbers past 2^53.
        unique:
          type:
          - integer
          - 'null'
          format: int64
          description: The solutions up to rotation and reflection. Null under constraints, and for a shard.
          minimum: 0
        cached:
          type: boolean
          description: Whether an earlier request computed it.
        elapsed_ms:
          type: number
          format: double
        method:
          type: string
          description: A way to count.
          enum:
          - join
          - frontier
          - completion
        shard:
          type:
          - string
          - 'null'
          description: 'For a shard: which one, as `I/K`.'
        problem:
          type:
          - string
          - 'null'
          description: 'For a shard: a name for the board and its constraints.'
        format:
          type:
          - integer
          - 'null'
          format: int32
          description: 'For a shard: the version of the method''s split.'
          minimum: 0
      examples:
      - cached: false
        elapsed_ms: 0.1
        method: frontier
        n: 8
        total: 92
        total_text: '92'
        unique: 12
    CutReason:
      type: string
      description: Why the server ended the page early.
      enum:
      - timeout
      - shutdown
    Difficulty:
      type: string
      description: 'How hard a puzzle is: the difficulty of the hardest technique that it needs.'
      enum:
      - easy
      - medium
      - hard
      - expert
    EstimateOptions:
      type: object
      properties:
        fixed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Queens already placed.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Squares where no queen may go.
        board:
          anyOf:
          - type: string
            maxLength: 1331280
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 1331280
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 1331280
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 65536
            maxItems: 65536
          - type: 'null'
          description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        seed:
          type:
          - integer
          - 'null'
          format: uint64
          description: Picks the random numbers; one is drawn unless given. The answer also depends on the time.
          minimum: 0
          maximum: 18446744073709551615
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long to work. Four times as long halves the error. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 1000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
      examples:
      - fixed:
        - - 4
          - 1
        timeout_ms: 200
    EstimateReply:
      type: object
      description: A number of solutions, which proves nothing unless it is `exact`.
      required:
      - n
      - log10
      - text
      - relative_error
      - exact
      - seed
      - elapsed_ms
      properties:
        n:
          type: integer
          format: int32
          minimum: 0
        log10:
          type:
          - number
          - 'null'
          format: double
          description: The number's logarithm to base 10. Null if the board is proved to have no solution.
        text:
          type: string
          description: 'The number: all of its digits if `exact`, and otherwise three and an exponent.'
        relative_error:
          type: number
          format: double
          description: One standard error, over the number. The truth is within two about 95 times in 100.
        exact:
          type: boolean
          description: Whether the solutions were counted. The error is then 0.
        seed:
          type: integer
          format: uint64
          description: The seed that was used.
          minimum: 0
          maximum: 18446744073709551615
        elapsed_ms:
          type: number
          format: double
          description: The time spent.
      examples:
      - elapsed_ms: 1000.2
        exact: false
        log10: 117.3784
        n: 100
        relative_error: 0.015
        seed: 1
        text: '2.39e117'
    EventLimit:
      oneOf:
      - type: integer
        description: A number of events.
        maximum: 100000
        minimum: 0
      - type: string
        enum:
        - all
      description: The most events to return, 10000 by default; 0 gives just the summary. `all` is refused if that is more than 100000.
    FactorialOptions:
      type: object
      properties:
        form:
          oneOf:
          - $ref: '#/components/schemas/RecursionForm'
          - type: 'null'
        offset:
          type:
          - integer
          - 'null'
          format: uint64
          description: The number of events to skip.
          minimum: 0
          maximum: 18446744073709551615
        limit:
          oneOf:
          - $ref: '#/components/schemas/EventLimit'
          - type: 'null'
        format:
          oneOf:
          - $ref: '#/components/schemas/TraceFormat'
          - type: 'null'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
    FibonacciOptions:
      type: object
      properties:
        form:
          oneOf:
          - $ref: '#/components/schemas/RecursionForm'
          - type: 'null'
        offset:
          type:
          - integer
          - 'null'
          format: uint64
          description: The number of events to skip.
          minimum: 0
          maximum: 18446744073709551615
        limit:
          oneOf:
          - $ref: '#/components/schemas/EventLimit'
          - type: 'null'
        format:
          oneOf:
          - $ref: '#/components/schemas/TraceFormat'
          - type: 'null'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
    Forced:
      type: string
      description: A win or a loss that is proved, though its distance may not be.
      enum:
      - win
      - loss
    GameInfo:
      type: object
      description: What there is to know about a game.
      required:
      - name
      - rules
      - move
      - position
      - options
      properties:
        name:
          type: string
          description: The value of `game`.
        rules:
          type: string
        move:
          type: string
          description: What the number of a move means.
        position:
          type: array
          items:
            type: string
          description: The fields that describe a position.
        options:
          type: array
          items:
            $ref: '#/components/schemas/Parameter'
    GameName:
      type: string
      description: A game; `eight` unless given.
      enum:
      - eight
      - tic-tac-toe
      - connect-four
    GameTraceOptions:
      type: object
      properties:
        game:
          type:
          - string
          - 'null'
          description: The game; `eight` unless given. `tree` is the one that `tree` writes out.
          enum:
          - eight
          - tic-tac-toe
          - connect-four
          - tree
          - null
        moves:
          anyOf:
          - type: array
            items:
              type: integer
              description: A move, a row or a column.
              maximum: 65535
              minimum: 0
          - type: array
            items:
              anyOf:
              - type: integer
                description: A move, a row or a column.
                maximum: 65535
                minimum: 0
              - type: array
                items:
                  type: integer
                  description: A move, a row or a column.
                  maximum: 65535
                  minimum: 0
                maxItems: 2
                minItems: 2
              - type: string
          - type: string
          - type: integer
            minimum: 0
          - type: 'null'
          description: The moves so far, from the start of the game. A cell may also be `[row, col]`.
        sum:
          type:
          - integer
          - 'null'
          description: 'In eight: Instead of `moves`: the sum so far, below `target`.'
          maximum: 65535
          minimum: 0
        last:
          type:
          - integer
          - 'null'
          description: 'In eight: Instead of `moves`: the number just picked.'
          maximum: 65535
          minimum: 0
        target:
          type:
          - integer
          - 'null'
          description: 'In eight: The sum that wins. Default: 8.'
          maximum: 1000
          minimum: 1
        max_pick:
          type:
          - integer
          - 'null'
          description: 'In eight: The largest number that may be picked. Default: 3.'
          maximum: 1000
          minimum: 2
        board:
          anyOf:
          - type: string
            maxLength: 9680
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 9680
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 9680
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 400
            maxItems: 400
          - type: 'null'
          description: 'In tic-tac-toe, connect-four: Instead of `moves`: the rows from the top, such as `X.O/.X./...`, as text, as an array of rows, or as a flat or nested array of cells. An empty cell is a dot, `""` or `null`.'
          examples:
          - X.O/.X./...
        first:
          type:
          - string
          - 'null'
          description: 'In tic-tac-toe, connect-four: Whose stones go first; `X` unless given. Red is X, and yellow is O.'
          enum:
          - X
          - O
          - R
          - Y
          - null
        notation:
          type:
          - string
          - 'null'
          description: 'In tic-tac-toe, connect-four: How `moves` is written. `digits`: columns from 1, as in `4453`. `coordinates`: letters from the left and numbers from the bottom, as in `h8 i9`. It adds `move_text` to the reply.'
          enum:
          - digits
          - coordinates
          - null
        rows:
          type:
          - integer
          - 'null'
          description: 'In tic-tac-toe: The rows. A `board` written in rows sets it. Default: 3. In connect-four: always 6.'
          maximum: 15
          minimum: 1
        cols:
          type:
          - integer
          - 'null'
          description: 'In tic-tac-toe: The columns. A `board` written in rows sets it. Default: 3. In connect-four: always 7.'
          maximum: 15
          minimum: 1
        k:
          type:
          - integer
          - 'null'
          description: 'In tic-tac-toe: How many in a row win. Default: 3. In connect-four: always 4.'
          maximum: 15
          minimum: 1
        tree:
          anyOf:
          - type: string
            examples:
            - '[[3,12,8],[2,4,6],[14,5,2]]'
          - type: array
            items:
              type:
              - array
              - number
            minItems: 1
          - type: number
          - type: 'null'
          description: 'With `game=tree`: nested arrays, whose leaves are values for MAX, who moves first. At most 10000 nodes, and 32 moves deep.'
        depth:
          type:
          - integer
          - 'null'
          description: How many plies to look ahead. If at most 24 are left, it may be left out to search to the end.
          maximum: 1000
          minimum: 1
        algorithm:
          oneOf:
          - $ref: '#/components/schemas/Algorithm'
            description: '`alpha-beta` unless given.'
          - type: 'null'
        offset:
          type:
          - integer
          - 'null'
          format: uint64
          description: The number of events to skip.
          minimum: 0
          maximum: 18446744073709551615
        limit:
          oneOf:
          - $ref: '#/components/schemas/EventLimit'
          - type: 'null'
        format:
          oneOf:
          - $ref: '#/components/schemas/TraceFormat'
          - type: 'null'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
      examples:
      - algorithm: alpha-beta
        board: X.O/.X./O..
        game: tic-tac-toe
    GeneratePuzzleOptions:
      type: object
      properties:
        rules:
          oneOf:
          - type: string
            description: The two families of puzzle.
            enum:
            - regions
            - classic
          - type: 'null'
          description: '`regions` unless given.'
        n:
          type:
          - integer
          - 'null'
          description: 'The size: 8 unless given, or 10 for two stars and 14 for three. Its range depends on the rules, the stars and the difficulty.'
          maximum: 32
          minimum: 4
        stars:
          type:
          - integer
          - 'null'
          description: The queens in each row, column and region.
          default: 1
          maximum: 3
          minimum: 1
        difficulty:
          oneOf:
          - type: string
            description: 'How hard a puzzle is: the difficulty of the hardest technique that it needs.'
            enum:
            - easy
            - medium
            - hard
            - expert
          - type: 'null'
          description: '`medium` unless given.'
        seed:
          oneOf:
          - anyOf:
            - type: integer
              description: A number.
              maximum: 18446744073709551615
              minimum: -9223372036854775808
            - type: string
              maxLength: 200
            description: A number or a text, such as a date. With the same options and release, it picks the same puzzle on any machine.
          - type: 'null'
        format:
          oneOf:
          - type: string
            enum:
            - json
            - text
            - svg
          - type: 'null'
          description: '`text` and `svg` draw the board.'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the work may take. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
      examples:
      - difficulty: hard
        n: 9
        seed: 2027-01-04
    GeneratePuzzleReply:
      type: object
      description: A new puzzle.
      required:
      - puzzle
      - solution
      - difficulty
      - seed
      properties:
        puzzle:
          $ref: '#/components/schemas/Puzzle'
        solution:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: Every queen, in reading order.
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        seed:
          $ref: '#/components/schemas/PuzzleSeed'
          description: The request's seed, or else the one that was drawn.
    HanoiOptions:
      type: object
      properties:
        form:
          oneOf:
          - $ref: '#/components/schemas/RecursionForm'
          - type: 'null'
        offset:
          type:
          - integer
          - 'null'
          format: uint64
          description: The number of events to skip.
          minimum: 0
          maximum: 18446744073709551615
        limit:
          oneOf:
          - $ref: '#/components/schemas/EventLimit'
          - type: 'null'
        format:
          oneOf:
          - $ref: '#/components/schemas/TraceFormat'
          - type: 'null'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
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
    HintOptions:
      type: object
      properties:
        regions:
          anyOf:
          - type: string
            maxLength: 14580
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 14580
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 14580
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 625
            maxItems: 625
          - type: 'null'
          description: 'Up to 25 rows of as many labels: letters, numbers or names, as lines of text, rows with a `/` between them, or arrays.'
        stars:
          type:
          - integer
          - 'null'
          description: The queens in each row, column and region.
          default: 1
          maximum: 3
          minimum: 1
        n:
          type:
          - integer
          - 'null'
          description: The size of a classic puzzle, which has no `regions`.
          maximum: 32
          minimum: 1
        rules:
          oneOf:
          - type: string
            description: The two families of puzzle.
            enum:
            - regions
            - classic
          - type: 'null'
          description: Follows from whether there are `regions`, so it may be left out.
        fixed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Queens already placed.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Squares where no queen may go.
        board:
          anyOf:
          - type: string
            maxLength: 1331280
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 1331280
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 1331280
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 65536
            maxItems: 65536
          - type: 'null'
          description: Queens drawn as rows of `.` and `Q`, or as a matrix of 0 and 1. For a hint they are the player's, and otherwise they join those of `fixed`.
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: The player's queens. They may include the fixed ones.
        crosses:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: The squares that the player has ruled out.
        format:
          oneOf:
          - type: string
            enum:
            - json
            - text
            - svg
          - type: 'null'
          description: '`text` and `svg` draw the board.'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the work may take. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
      examples:
      - crosses:
        - - 0
          - 3
        regions:
        - AAABBB
        - ACBBDD
        - ACBBBD
        - CCEEED
        - CEEFED
        - EEEFED
    HintReply:
      type: object
      description: What to tell the player.
      required:
      - status
      - reason
      - mistakes
      - conflicts
      - step
      properties:
        status:
          $ref: '#/components/schemas/HintStatus'
        reason:
          type: string
          description: The hint in a sentence.
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The queens and crosses to undo, so that the puzzle can be finished.
        conflicts:
          type: array
          items:
            $ref: '#/components/schemas/PuzzleConflict'
          description: 'The pairs of queens that break a rule: the first 1,000.'
        step:
          oneOf:
          - $ref: '#/components/schemas/PuzzleStep'
            description: With `next`, the easiest step. Null if none follows, as where several solutions are left.
          - type: 'null'
        suggestion:
          oneOf:
          - $ref: '#/components/schemas/Square'
            description: 'With `next` but no step: a square for a queen that leads to a solution.'
          - type: 'null'
    HintStatus:
      type: string
      description: '`impossible` means that the puzzle itself has no solution, and `unknown` that the time ran out.'
      enum:
      - solved
      - mistake
      - next
      - impossible
      - unknown
    JudgedMove:
      type: object
      description: One move, as seen by the player who made it.
      required:
      - move
      - player
      - verdict
      - exact
      - outcome
      - plies
      - score
      - forced
      - best
      - best_outcome
      - best_plies
      - best_score
      properties:
        move:
          $ref: '#/components/schemas/u16'
        move_text:
          type:
          - string
          - 'null'
          description: 'With a `notation`: the move, written in it.'
        player:
          type: integer
          format: int32
          description: 1 for the player who moved first, or 2.
          minimum: 0
        verdict:
          $ref: '#/components/schemas/Verdict'
        exact:
          type: boolean
          description: Whether the whole entry is proved. Otherwise `verdict` and `best` come from estimates.
        outcome:
          $ref: '#/components/schemas/Outcome'
          description: After the move played. `unknown` unless it and its distance are proved.
        plies:
          oneOf:
          - $ref: '#/components/schemas/u16'
            description: Both sides' moves until a won or lost game ends, this one included.
          - type: 'null'
        score:
          $ref: '#/components/schemas/i32'
          description: 10000 less `plies` for a win, its opposite for a loss, 0 for a draw. Estimates lie within ±5000.
        forced:
          oneOf:
          - $ref: '#/components/schemas/Forced'
            description: '`win` or `loss` when that much is proved of the move played, even if its distance is not.'
          - type: 'null'
        best:
          type: array
          items:
            $ref: '#/components/schemas/u16'
          description: Every best move, in rising order.
        best_text:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'With a `notation`: the best moves, written in it.'
        best_outcome:
          $ref: '#/components/schemas/Outcome'
          description: As `outcome`, after a best move.
        best_plies:
          oneOf:
          - $ref: '#/components/schemas/u16'
            description: As `plies`, for a best move.
          - type: 'null'
        best_score:
          $ref: '#/components/schemas/i32'
          description: As `score`, for a best move.
    Level:
      type: string
      description: How well to play.
      enum:
      - easy
      - medium
      - hard
      - expert
      - best
    ListFormat:
      type: string
      description: One JSON object, one solution a line, or drawn boards.
      enum:
      - json
      - ndjson
      - text
    ListLimit:
      oneOf:
      - type: integer
        description: A number of solutions.
        maximum: 18446744073709551615
        minimum: 1
      - type: string
        enum:
        - all
      description: The most solutions to list. In `lex` order the default is `all`, except 1000 for `json` above n = 16. In `random` order it is 1.
      examples:
      - 5
    ListOptions:
      type: object
      properties:
        fixed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Queens already placed.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Squares where no queen may go.
        board:
          anyOf:
          - type: string
            maxLength: 1331280
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 1331280
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 1331280
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 65536
            maxItems: 65536
          - type: 'null'
          description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        limit:
          oneOf:
          - $ref: '#/components/schemas/ListLimit'
          - type: 'null'
        order:
          oneOf:
          - $ref: '#/components/schemas/Order'
            description: '`lex` is the default up to n = 32, and `random` above.'
          - type: 'null'
        seed:
          type:
          - integer
          - 'null'
          format: uint64
          description: Picks the random order; one is drawn unless given.
          minimum: 0
          maximum: 18446744073709551615
        unique:
          type:
          - boolean
          - 'null'
          description: |-
            Only the smallest of each solution's eight rotations and reflections. For boards with
            nothing fixed or blocked.
        after:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: 'In `lex` order: a solution, or its first rows. The list resumes behind all that start so.'
        cursor:
          type:
          - string
          - 'null'
          description: 'In `random` order: where to resume, as `next` gave it.'
          pattern: ^(v[12]\.)?[0-9]{1,9}(\.[0-9]{1,9})*(\.end)?$
        offset:
          type:
          - integer
          - 'null'
          format: uint64
          description: How many solutions to pass over first.
          minimum: 0
          maximum: 18446744073709551615
        format:
          oneOf:
          - $ref: '#/components/schemas/ListFormat'
            description: '`json` is the default, unless the request has `Accept: application/x-ndjson`.'
          - type: 'null'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: The longest search between two solutions. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
      examples:
      - fixed:
        - - 4
          - 1
        limit: 5
    ListReply:
      allOf:
      - type: object
        required:
        - n
        - order
        properties:
          n:
            type: integer
            format: int32
            description: The size of the board.
            minimum: 0
          order:
            $ref: '#/components/schemas/Order'
          seed:
            type:
            - integer
            - 'null'
            format: uint64
            description: The seed, if the order is random.
            minimum: 0
            maximum: 18446744073709551615
      - type: object
        required:
        - returned
        - complete
        - next
        properties:
          returned:
            type: integer
            format: int64
            description: How many solutions this page has.
            minimum: 0
          complete:
            type: boolean
            description: True only when no solution remains.
          next:
            type:
            - string
            - 'null'
            description: The path and query of the next page, unless the list is complete.
          next_body:
            oneOf:
            - $ref: '#/components/schemas/ListOptions'
              description: The body to POST to `next`, if the options do not fit in a URL.
            - type: 'null'
          cut:
            oneOf:
            - $ref: '#/components/schemas/CutReason'
              description: Present if the server ended the page before its limit.
            - type: 'null'
      - type: object
        required:
        - solutions
        properties:
          solutions:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
            description: In each, element `r` is the column of row `r`'s queen.
      description: A page of solutions.
      examples:
      - complete: false
        n: 4
        next: /queens/4?after=1,3,0,2&limit=1
        order: lex
        returned: 1
        solutions:
        - - 1
          - 3
          - 0
          - 2
    Mark:
      type: string
      description: A kind of stone.
      enum:
      - X
      - O
    MergesortOptions:
      type: object
      properties:
        values:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
          description: Exactly n whole numbers. Without them, n different ones follow from `seed`.
        seed:
          type:
          - integer
          - 'null'
          format: uint64
          description: Picks the values, if they are not given; 0 by default.
          minimum: 0
          maximum: 18446744073709551615
        form:
          oneOf:
          - $ref: '#/components/schemas/RecursionForm'
          - type: 'null'
        offset:
          type:
          - integer
          - 'null'
          format: uint64
          description: The number of events to skip.
          minimum: 0
          maximum: 18446744073709551615
        limit:
          oneOf:
          - $ref: '#/components/schemas/EventLimit'
          - type: 'null'
        format:
          oneOf:
          - $ref: '#/components/schemas/TraceFormat'
          - type: 'null'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
    MoveOptions:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/GameName'
        moves:
          anyOf:
          - type: array
            items:
              type: integer
              description: A move, a row or a column.
              maximum: 65535
              minimum: 0
          - type: array
            items:
              anyOf:
              - type: integer
                description: A move, a row or a column.
                maximum: 65535
                minimum: 0
              - type: array
                items:
                  type: integer
                  description: A move, a row or a column.
                  maximum: 65535
                  minimum: 0
                maxItems: 2
                minItems: 2
              - type: string
          - type: string
          - type: integer
            minimum: 0
          - type: 'null'
          description: The moves so far, from the start of the game. A cell may also be `[row, col]`.
        sum:
          type:
          - integer
          - 'null'
          description: 'In eight: Instead of `moves`: the sum so far, below `target`.'
          maximum: 65535
          minimum: 0
        last:
          type:
          - integer
          - 'null'
          description: 'In eight: Instead of `moves`: the number just picked.'
          maximum: 65535
          minimum: 0
        target:
          type:
          - integer
          - 'null'
          description: 'In eight: The sum that wins. Default: 8.'
          maximum: 1000
          minimum: 1
        max_pick:
          type:
          - integer
          - 'null'
          description: 'In eight: The largest number that may be picked. Default: 3.'
          maximum: 1000
          minimum: 2
        board:
          anyOf:
          - type: string
            maxLength: 9680
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 9680
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 9680
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 400
            maxItems: 400
          - type: 'null'
          description: 'In tic-tac-toe, connect-four: Instead of `moves`: the rows from the top, such as `X.O/.X./...`, as text, as an array of rows, or as a flat or nested array of cells. An empty cell is a dot, `""` or `null`.'
          examples:
          - X.O/.X./...
        first:
          type:
          - string
          - 'null'
          description: 'In tic-tac-toe, connect-four: Whose stones go first; `X` unless given. Red is X, and yellow is O.'
          enum:
          - X
          - O
          - R
          - Y
          - null
        notation:
          type:
          - string
          - 'null'
          description: 'In tic-tac-toe, connect-four: How `moves` is written. `digits`: columns from 1, as in `4453`. `coordinates`: letters from the left and numbers from the bottom, as in `h8 i9`. It adds `move_text` to the reply.'
          enum:
          - digits
          - coordinates
          - null
        rows:
          type:
          - integer
          - 'null'
          description: 'In tic-tac-toe: The rows. A `board` written in rows sets it. Default: 3. In connect-four: always 6.'
          maximum: 15
          minimum: 1
        cols:
          type:
          - integer
          - 'null'
          description: 'In tic-tac-toe: The columns. A `board` written in rows sets it. Default: 3. In connect-four: always 7.'
          maximum: 15
          minimum: 1
        k:
          type:
          - integer
          - 'null'
          description: 'In tic-tac-toe: How many in a row win. Default: 3. In connect-four: always 4.'
          maximum: 15
          minimum: 1
        depth:
          type:
          - integer
          - 'null'
          description: Gives plain minimax's result when it looks this many plies ahead.
          maximum: 1000
          minimum: 1
        level:
          oneOf:
          - $ref: '#/components/schemas/Level'
            description: How well to play; `best` unless given. The others cannot be combined with `depth`.
          - type: 'null'
        analyze:
          type:
          - boolean
          - 'null'
          description: Adds `options`, the value of every legal move.
        seed:
          type:
          - integer
          - 'null'
          format: uint64
          description: Varies the choice among equal moves.
          minimum: 0
          maximum: 18446744073709551615
        timeout_ms:
          type:
          - integer
          - 'null'
          description: When to answer with the best move so far. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 1000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
      examples:
      - depth: 4
        game: eight
        moves:
        - 1
        - 3
      - analyze: true
        board: X.O/.X./...
        game: tic-tac-toe
      - game: connect-four
        level: hard
        moves:
        - 3
        - 3
        - 4
        seed: 7
    MoveReply:
      allOf:
      - type: object
        description: The position as it was read, which every game reply shows.
        required:
        - game
        - over
        - winner
        - to_move
        properties:
          game:
            $ref: '#/components/schemas/GameName'
          over:
            type: boolean
            description: Whether the game has ended.
          winner:
            type:
            - integer
            - 'null'
            format: int32
            description: Who won, if the game is over and not drawn.
            minimum: 0
          to_move:
            type: integer
            format: int32
            description: 1 for the player who moved first, or 2.
            minimum: 0
          marks:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Mark'
            description: 'Board games: the marks of players 1 and 2.'
          board:
            type:
            - array
            - 'null'
            items:
              type: string
            description: 'Board games: the rows from the top, with a dot for an empty cell.'
          rows:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Board games: the height.'
            minimum: 0
          cols:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Board games: the width.'
            minimum: 0
          k:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Board games: how many in a row win.'
            minimum: 0
          winning_cells:
            type:
            - array
            - 'null'
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
            description: 'Board games: the `[row, col]` of each stone in a winning line.'
      - type: object
        description: A move and its value, as seen by the player to move.
        required:
        - move
        - outcome
        - plies
        - score
        - exact
        - forced
        properties:
          move:
            oneOf:
            - $ref: '#/components/schemas/u16'
              description: Null if the game is over.
            - type: 'null'
          outcome:
            $ref: '#/components/schemas/Outcome'
            description: '`unknown` unless `exact`.'
          plies:
            oneOf:
            - $ref: '#/components/schemas/u16'
              description: Both sides' moves until a won or lost game ends, if the winner hurries and the loser delays.
            - type: 'null'
          score:
            $ref: '#/components/schemas/i32'
            description: 10000 less `plies` for a win, its opposite for a loss, 0 for a draw. Estimates lie within ±5000.
          exact:
            type: boolean
            description: Whether `outcome` and `plies` are proved.
          forced:
            oneOf:
            - $ref: '#/components/schemas/Forced'
              description: '`win` or `loss` when that much is proved, even if its distance is not.'
            - type: 'null'
      - type: object
        required:
        - depth
        - line
        - after
        - nodes
        - elapsed_ms
        properties:
          move_text:
            type:
            - string
            - 'null'
            description: 'With a `notation`: the move, written in it.'
          depth:
            $ref: '#/components/schemas/u16'
            description: How many plies ahead the result looks. It is below the `depth` asked for if time ran out.
          line:
            type: array
            items:
              $ref: '#/components/schemas/u16'
            description: The expected continuation. It may stop short of the end.
          options:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/RatedMove'
            description: 'With `analyze`: every legal move, best first.'
          after:
            oneOf:
            - $ref: '#/components/schemas/PositionReply'
              description: The position once `move` is played. Null if the game is over.
            - type: 'null'
          seed:
            type:
            - integer
            - 'null'
            format: uint64
            description: The seed that was given.
            minimum: 0
            maximum: 18446744073709551615
          nodes:
            type: integer
            format: int64
            description: The positions visited.
            minimum: 0
          elapsed_ms:
            type: number
            format: double
      description: The move to play.
      examples:
      - after:
          game: eight
          legal_moves:
          - 2
          - 3
          over: false
          to_move: 2
          winner: null
        depth: 5
        elapsed_ms: 0.01
        exact: true
        forced: loss
        game: eight
        line:
        - 1
        - 3
        - 2
        - 1
        - 2
        move: 1
        nodes: 26
        outcome: loss
        over: false
        plies: 5
        score: -9995
        to_move: 1
        winner: null
    Order:
      type: string
      description: |-
        `lex` compares solutions row by row. `random` follows from `seed`, and is not uniform:
        for statistics, use `sample`.
      enum:
      - lex
      - random
    Outcome:
      type: string
      description: How the game ends for the player to move, when both sides play their best.
      enum:
      - win
      - loss
      - draw
      - unknown
    Parameter:
      type: object
      description: A number that varies a game.
      required:
      - name
      - description
      - default
      - min
      - max
      properties:
        name:
          type: string
        description:
          type: string
        default:
          type: integer
          format: int32
          minimum: 0
        min:
          type: integer
          format: int32
          minimum: 0
        max:
          type: integer
          format: int32
          minimum: 0
    PermutationsOptions:
      type: object
      properties:
        values:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
          description: Exactly n whole numbers. Without them, n different ones follow from `seed`.
        seed:
          type:
          - integer
          - 'null'
          format: uint64
          description: Picks the values, if they are not given; 0 by default.
          minimum: 0
          maximum: 18446744073709551615
        form:
          oneOf:
          - $ref: '#/components/schemas/RecursionForm'
          - type: 'null'
        offset:
          type:
          - integer
          - 'null'
          format: uint64
          description: The number of events to skip.
          minimum: 0
          maximum: 18446744073709551615
        limit:
          oneOf:
          - $ref: '#/components/schemas/EventLimit'
          - type: 'null'
        format:
          oneOf:
          - $ref: '#/components/schemas/TraceFormat'
          - type: 'null'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
    PositionOptions:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/GameName'
        moves:
          anyOf:
          - type: array
            items:
              type: integer
              description: A move, a row or a column.
              maximum: 65535
              minimum: 0
          - type: array
            items:
              anyOf:
              - type: integer
                description: A move, a row or a column.
                maximum: 65535
                minimum: 0
              - type: array
                items:
                  type: integer
                  description: A move, a row or a column.
                  maximum: 65535
                  minimum: 0
                maxItems: 2
                minItems: 2
              - type: string
          - type: string
          - type: integer
            minimum: 0
          - type: 'null'
          description: The moves so far, from the start of the game. A cell may also be `[row, col]`.
        sum:
          type:
          - integer
          - 'null'
          description: 'In eight: Instead of `moves`: the sum so far, below `target`.'
          maximum: 65535
          minimum: 0
        last:
          type:
          - integer
          - 'null'
          description: 'In eight: Instead of `moves`: the number just picked.'
          maximum: 65535
          minimum: 0
        target:
          type:
          - integer
          - 'null'
          description: 'In eight: The sum that wins. Default: 8.'
          maximum: 1000
          minimum: 1
        max_pick:
          type:
          - integer
          - 'null'
          description: 'In eight: The largest number that may be picked. Default: 3.'
          maximum: 1000
          minimum: 2
        board:
          anyOf:
          - type: string
            maxLength: 9680
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 9680
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 9680
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 400
            maxItems: 400
          - type: 'null'
          description: 'In tic-tac-toe, connect-four: Instead of `moves`: the rows from the top, such as `X.O/.X./...`, as text, as an array of rows, or as a flat or nested array of cells. An empty cell is a dot, `""` or `null`.'
          examples:
          - X.O/.X./...
        first:
          type:
          - string
          - 'null'
          description: 'In tic-tac-toe, connect-four: Whose stones go first; `X` unless given. Red is X, and yellow is O.'
          enum:
          - X
          - O
          - R
          - Y
          - null
        notation:
          type:
          - string
          - 'null'
          description: 'In tic-tac-toe, connect-four: How `moves` is written. `digits`: columns from 1, as in `4453`. `coordinates`: letters from the left and numbers from the bottom, as in `h8 i9`. It adds `move_text` to the reply.'
          enum:
          - digits
          - coordinates
          - null
        rows:
          type:
          - integer
          - 'null'
          description: 'In tic-tac-toe: The rows. A `board` written in rows sets it. Default: 3. In connect-four: always 6.'
          maximum: 15
          minimum: 1
        cols:
          type:
          - integer
          - 'null'
          description: 'In tic-tac-toe: The columns. A `board` written in rows sets it. Default: 3. In connect-four: always 7.'
          maximum: 15
          minimum: 1
        k:
          type:
          - integer
          - 'null'
          description: 'In tic-tac-toe: How many in a row win. Default: 3. In connect-four: always 4.'
          maximum: 15
          minimum: 1
      additionalProperties: false
      examples:
      - game: tic-tac-toe
        moves:
        - - 0
          - 0
        - - 2
          - 0
        - - 1
          - 1
        - - 2
          - 1
        - - 2
          - 2
    PositionReply:
      allOf:
      - type: object
        description: The position as it was read, which every game reply shows.
        required:
        - game
        - over
        - winner
        - to_move
        properties:
          game:
            $ref: '#/components/schemas/GameName'
          over:
            type: boolean
            description: Whether the game has ended.
          winner:
            type:
            - integer
            - 'null'
            format: int32
            description: Who won, if the game is over and not drawn.
            minimum: 0
          to_move:
            type: integer
            format: int32
            description: 1 for the player who moved first, or 2.
            minimum: 0
          marks:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Mark'
            description: 'Board games: the marks of players 1 and 2.'
          board:
            type:
            - array
            - 'null'
            items:
              type: string
            description: 'Board games: the rows from the top, with a dot for an empty cell.'
          rows:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Board games: the height.'
            minimum: 0
          cols:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Board games: the width.'
            minimum: 0
          k:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Board games: how many in a row win.'
            minimum: 0
          winning_cells:
            type:
            - array
            - 'null'
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
            description: 'Board games: the `[row, col]` of each stone in a winning line.'
      - type: object
        required:
        - legal_moves
        properties:
          legal_moves:
            type: array
            items:
              $ref: '#/components/schemas/u16'
            description: In rising order. There are none once the game is over.
      description: How the game stands, and what may be played.
      examples:
      - board:
        - X..
        - .X.
        - OOX
        cols: 3
        game: tic-tac-toe
        k: 3
        legal_moves: []
        marks:
        - X
        - O
        over: true
        rows: 3
        to_move: 2
        winner: 1
        winning_cells:
        - - 0
          - 0
        - - 1
          - 1
        - - 2
          - 2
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
    ProgressLine:
      type: object
      description: How far a count has come.
      required:
      - done
      properties:
        done:
          type: number
          format: double
          description: From 0 to 1.
        eta_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: An estimate of the time left. Null until there is something to go by.
          minimum: 0
      examples:
      - done: 0.25
        eta_ms: 1800
    Puzzle:
      oneOf:
      - type: object
        required:
        - regions
        - stars
        properties:
          regions:
            $ref: '#/components/schemas/RegionRows'
          stars:
            type: integer
            format: int32
            minimum: 0
          fixed:
            type: array
            items:
              $ref: '#/components/schemas/Square'
          blocked:
            type: array
            items:
              $ref: '#/components/schemas/Square'
      - type: object
        required:
        - n
        - fixed
        - blocked
        properties:
          n:
            type: integer
            format: int32
            minimum: 0
          fixed:
            type: array
            items:
              $ref: '#/components/schemas/Square'
          blocked:
            type: array
            items:
              $ref: '#/components/schemas/Square'
      description: A puzzle, in the form that `/puzzle/solve` and `/puzzle/hint` take.
    PuzzleConflict:
      type: object
      description: Two queens that break a rule.
      required:
      - squares
      - kind
      properties:
        squares:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: Both queens, in reading order.
          maxItems: 2
          minItems: 2
        kind:
          $ref: '#/components/schemas/PuzzleConflictKind'
          description: The first rule that they break.
    PuzzleConflictKind:
      type: string
      description: The rule that two queens break.
      enum:
      - row
      - column
      - region
      - touch
      - diagonal
    PuzzleSeed:
      anyOf:
      - type: integer
        description: A number.
        maximum: 18446744073709551615
        minimum: -9223372036854775808
      - type: string
        maxLength: 200
      description: A number or a text, such as a date. With the same options and release, it picks the same puzzle on any machine.
    PuzzleStatus:
      type: string
      description: '`unknown` means that the time ran out. The others are proved.'
      enum:
      - unique
      - several
      - impossible
      - unknown
    PuzzleStep:
      type: object
      description: |-
        One deduction. It follows from the position alone, in which the squares that a queen rules out
        count as crossed.
      required:
      - technique
      - reason
      - because
      - place
      - cross
      - units
      - within
      - chain
      properties:
        technique:
          $ref: '#/components/schemas/Technique'
          description: The kind of argument.
        reason:
          type: string
          description: The argument, in a sentence for the player.
        because:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The squares to look at.
        place:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The queens that follow.
        cross:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The squares ruled out, by the argument or by the new queens.
        units:
          type: array
          items:
            $ref: '#/components/schemas/Unit'
          description: The units whose queens the argument counts.
        within:
          type: array
          items:
            $ref: '#/components/schemas/Unit'
          description: The units that hold all the open squares of `units`, where the argument needs any.
        chain:
          type: array
          items:
            $ref: '#/components/schemas/PuzzleStep'
          description: 'Of a look-ahead: the trial queen, the steps that follow from it, and the contradiction.'
    QueensMethod:
      type: string
      description: |-
        How the search tells whether a square is attacked: `scan` searches the board, `marks` counts each
        square's attackers, `arrays` (the default) keeps a flag for each line, and `bits` uses masks.
      enum:
      - scan
      - marks
      - arrays
      - bits
    QueensTraceOptions:
      type: object
      properties:
        method:
          oneOf:
          - $ref: '#/components/schemas/QueensMethod'
          - type: 'null'
        first:
          type:
          - boolean
          - 'null'
          description: Stop at the first solution.
        fixed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Queens already placed.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Squares where no queen may go.
        board:
          anyOf:
          - type: string
            maxLength: 1331280
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 1331280
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 1331280
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 65536
            maxItems: 65536
          - type: 'null'
          description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        data:
          type:
          - boolean
          - 'null'
          description: Add the method's own data to the events that change it.
        offset:
          type:
          - integer
          - 'null'
          format: uint64
          description: The number of events to skip.
          minimum: 0
          maximum: 18446744073709551615
        limit:
          oneOf:
          - $ref: '#/components/schemas/EventLimit'
          - type: 'null'
        format:
          oneOf:
          - $ref: '#/components/schemas/TraceFormat'
          - type: 'null'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
    QuicksortOptions:
      type: object
      properties:
        values:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
          description: Exactly n whole numbers. Without them, n different ones follow from `seed`.
        seed:
          type:
          - integer
          - 'null'
          format: uint64
          description: Picks the values, if they are not given; 0 by default.
          minimum: 0
          maximum: 18446744073709551615
        form:
          oneOf:
          - $ref: '#/components/schemas/RecursionForm'
          - type: 'null'
        offset:
          type:
          - integer
          - 'null'
          format: uint64
          description: The number of events to skip.
          minimum: 0
          maximum: 18446744073709551615
        limit:
          oneOf:
          - $ref: '#/components/schemas/EventLimit'
          - type: 'null'
        format:
          oneOf:
          - $ref: '#/components/schemas/TraceFormat'
          - type: 'null'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
    RatedMove:
      type: object
      description: A move and its value, as seen by the player to move.
      required:
      - move
      - outcome
      - plies
      - score
      - exact
      - forced
      properties:
        move:
          oneOf:
          - $ref: '#/components/schemas/u16'
            description: Null if the game is over.
          - type: 'null'
        outcome:
          $ref: '#/components/schemas/Outcome'
          description: '`unknown` unless `exact`.'
        plies:
          oneOf:
          - $ref: '#/components/schemas/u16'
            description: Both sides' moves until a won or lost game ends, if the winner hurries and the loser delays.
          - type: 'null'
        score:
          $ref: '#/components/schemas/i32'
          description: 10000 less `plies` for a win, its opposite for a loss, 0 for a draw. Estimates lie within ±5000.
        exact:
          type: boolean
          description: Whether `outcome` and `plies` are proved.
        forced:
          oneOf:
          - $ref: '#/components/schemas/Forced'
            description: '`win` or `loss` when that much is proved, even if its distance is not.'
          - type: 'null'
    RecursionForm:
      type: string
      description: The form that the algorithm takes; `recursive` by default.
      enum:
      - recursive
      - tail-recursive
      - tail-removed
      - memoized
      - iterative
      - explicit-stack
    RegionRows:
      oneOf:
      - type: array
        items:
          type: string
      - type: array
        items:
          type: array
          items:
            type: string
      description: A string for each row if every label is one letter or digit, and otherwise an array.
    ReviewOptions:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/GameName'
        moves:
          anyOf:
          - type: array
            items:
              type: integer
              description: A move, a row or a column.
              maximum: 65535
              minimum: 0
          - type: array
            items:
              anyOf:
              - type: integer
                description: A move, a row or a column.
                maximum: 65535
                minimum: 0
              - type: array
                items:
                  type: integer
                  description: A move, a row or a column.
                  maximum: 65535
                  minimum: 0
                maxItems: 2
                minItems: 2
              - type: string
          - type: string
          - type: integer
            minimum: 0
          - type: 'null'
          description: The moves so far, from the start of the game. A cell may also be `[row, col]`.
        sum:
          type:
          - integer
          - 'null'
          description: 'In eight: Instead of `moves`: the sum so far, below `target`.'
          maximum: 65535
          minimum: 0
        last:
          type:
          - integer
          - 'null'
          description: 'In eight: Instead of `moves`: the number just picked.'
          maximum: 65535
          minimum: 0
        target:
          type:
          - integer
          - 'null'
          description: 'In eight: The sum that wins. Default: 8.'
          maximum: 1000
          minimum: 1
        max_pick:
          type:
          - integer
          - 'null'
          description: 'In eight: The largest number that may be picked. Default: 3.'
          maximum: 1000
          minimum: 2
        board:
          anyOf:
          - type: string
            maxLength: 9680
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 9680
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 9680
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 400
            maxItems: 400
          - type: 'null'
          description: 'In tic-tac-toe, connect-four: Instead of `moves`: the rows from the top, such as `X.O/.X./...`, as text, as an array of rows, or as a flat or nested array of cells. An empty cell is a dot, `""` or `null`.'
          examples:
          - X.O/.X./...
        first:
          type:
          - string
          - 'null'
          description: 'In tic-tac-toe, connect-four: Whose stones go first; `X` unless given. Red is X, and yellow is O.'
          enum:
          - X
          - O
          - R
          - Y
          - null
        notation:
          type:
          - string
          - 'null'
          description: 'In tic-tac-toe, connect-four: How `moves` is written. `digits`: columns from 1, as in `4453`. `coordinates`: letters from the left and numbers from the bottom, as in `h8 i9`. It adds `move_text` to the reply.'
          enum:
          - digits
          - coordinates
          - null
        rows:
          type:
          - integer
          - 'null'
          description: 'In tic-tac-toe: The rows. A `board` written in rows sets it. Default: 3. In connect-four: always 6.'
          maximum: 15
          minimum: 1
        cols:
          type:
          - integer
          - 'null'
          description: 'In tic-tac-toe: The columns. A `board` written in rows sets it. Default: 3. In connect-four: always 7.'
          maximum: 15
          minimum: 1
        k:
          type:
          - integer
          - 'null'
          description: 'In tic-tac-toe: How many in a row win. Default: 3. In connect-four: always 4.'
          maximum: 15
          minimum: 1
        timeout_ms:
          type:
          - integer
          - 'null'
          description: The time for the whole game. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 5000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
      examples:
      - game: connect-four
        moves:
        - 3
        - 3
        - 4
        - 4
        - 2
        - 1
        - 5
    ReviewReply:
      allOf:
      - type: object
        description: The position as it was read, which every game reply shows.
        required:
        - game
        - over
        - winner
        - to_move
        properties:
          game:
            $ref: '#/components/schemas/GameName'
          over:
            type: boolean
            description: Whether the game has ended.
          winner:
            type:
            - integer
            - 'null'
            format: int32
            description: Who won, if the game is over and not drawn.
            minimum: 0
          to_move:
            type: integer
            format: int32
            description: 1 for the player who moved first, or 2.
            minimum: 0
          marks:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Mark'
            description: 'Board games: the marks of players 1 and 2.'
          board:
            type:
            - array
            - 'null'
            items:
              type: string
            description: 'Board games: the rows from the top, with a dot for an empty cell.'
          rows:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Board games: the height.'
            minimum: 0
          cols:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Board games: the width.'
            minimum: 0
          k:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Board games: how many in a row win.'
            minimum: 0
          winning_cells:
            type:
            - array
            - 'null'
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
            description: 'Board games: the `[row, col]` of each stone in a winning line.'
      - type: object
        required:
        - exact
        - moves
        - nodes
        - elapsed_ms
        properties:
          exact:
            type: boolean
            description: Whether every entry of `moves` is exact.
          moves:
            type: array
            items:
              $ref: '#/components/schemas/JudgedMove'
            description: In the order of play.
          nodes:
            type: integer
            format: int64
            description: The positions visited.
            minimum: 0
          elapsed_ms:
            type: number
            format: double
      description: The position that the game has reached, and a verdict on each move.
      examples:
      - elapsed_ms: 0.01
        exact: true
        game: eight
        moves:
        - best:
          - 1
          - 3
          best_outcome: loss
          best_plies: 5
          best_score: -9995
          exact: true
          forced: loss
          move: 2
          outcome: loss
          player: 1
          plies: 4
          score: -9996
          verdict: inaccuracy
        nodes: 26
        over: false
        to_move: 2
        winner: null
    SampleOptions:
      type: object
      properties:
        fixed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Queens already placed.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Squares where no queen may go.
        board:
          anyOf:
          - type: string
            maxLength: 1331280
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 1331280
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 1331280
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 65536
            maxItems: 65536
          - type: 'null'
          description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        limit:
          type:
          - integer
          - 'null'
          description: How many draws to make. Times `n`, it may be at most 20000000.
          default: 1
          maximum: 1000000
          minimum: 1
        seed:
          type:
          - integer
          - 'null'
          format: uint64
          description: Picks the draws; one is drawn unless given.
          minimum: 0
          maximum: 18446744073709551615
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long to wait for all of the draws. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 60000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
      examples:
      - fixed:
        - - 4
          - 1
        limit: 3
        seed: 1
    SampleReply:
      type: object
      description: The draws.
      required:
      - n
      - solutions
      - exact
      - seed
      - elapsed_ms
      properties:
        n:
          type: integer
          format: int32
          minimum: 0
        solutions:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
          description: '`limit` solutions, each as the column of every row''s queen. None if the board is impossible.'
        exact:
          type: boolean
          description: True if the draws come from a count, and false if their uniformity rests on a chain's mixing.
        seed:
          type: integer
          format: uint64
          description: Gives the same draws again.
          minimum: 0
          maximum: 18446744073709551615
        elapsed_ms:
          type: number
          format: double
          description: The time spent drawing.
      examples:
      - elapsed_ms: 0.02
        exact: true
        n: 4
        seed: 1
        solutions:
        - - 2
          - 0
          - 3
          - 1
        - - 1
          - 3
          - 0
          - 2
    SolveOptions:
      type: object
      properties:
        fixed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Queens already placed.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Squares where no queen may go.
        board:
          anyOf:
          - type: string
            maxLength: 1331280
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 1331280
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 1331280
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 65536
            maxItems: 65536
          - type: 'null'
          description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        seed:
          type:
          - integer
          - 'null'
          format: uint64
          description: |-
            Picks a random solution. The same board and seed give the same one. It is uniform only on
            small boards: for statistics, use `sample`.
          minimum: 0
          maximum: 18446744073709551615
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long to search before answering `unknown`. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
      examples:
      - blocked:
        - - 1
          - 6
        fixed:
        - - 4
          - 1
        - - 3
          - 3
    SolvePuzzleOptions:
      type: object
      properties:
        regions:
          anyOf:
          - type: string
            maxLength: 14580
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 14580
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 14580
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 625
            maxItems: 625
          - type: 'null'
          description: 'Up to 25 rows of as many labels: letters, numbers or names, as lines of text, rows with a `/` between them, or arrays.'
        stars:
          type:
          - integer
          - 'null'
          description: The queens in each row, column and region.
          default: 1
          maximum: 3
          minimum: 1
        n:
          type:
          - integer
          - 'null'
          description: The size of a classic puzzle, which has no `regions`.
          maximum: 32
          minimum: 1
        rules:
          oneOf:
          - type: string
            description: The two families of puzzle.
            enum:
            - regions
            - classic
          - type: 'null'
          description: Follows from whether there are `regions`, so it may be left out.
        fixed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Queens already placed.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Squares where no queen may go.
        board:
          anyOf:
          - type: string
            maxLength: 1331280
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 1331280
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 1331280
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 65536
            maxItems: 65536
          - type: 'null'
          description: Queens drawn as rows of `.` and `Q`, or as a matrix of 0 and 1. For a hint they are the player's, and otherwise they join those of `fixed`.
        count:
          type:
          - boolean
          - 'null'
          description: Also counts the solutions.
        format:
          oneOf:
          - type: string
            enum:
            - json
            - text
            - svg
          - type: 'null'
          description: '`text` and `svg` draw the board.'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the work may take. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
      examples:
      - regions:
        - AAABBB
        - ACBBDD
        - ACBBBD
        - CCEEED
        - CEEFED
        - EEEFED
    SolvePuzzleReply:
      type: object
      description: What is known of a puzzle.
      required:
      - status
      - puzzle
      - solution
      - elapsed_ms
      properties:
        status:
          $ref: '#/components/schemas/PuzzleStatus'
        puzzle:
          $ref: '#/components/schemas/Puzzle'
          description: As it was read.
        solution:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Every queen, in reading order. Null unless there is a solution.
        another:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Where there are several solutions, a second one.
        total:
          type:
          - integer
          - 'null'
          description: With `count`, the number of solutions. Null if they could not be counted in time.
          minimum: 0
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
            description: 'Of a unique puzzle: that of its hardest step, or `expert` if the steps stop short.'
          - type: 'null'
        explained:
          type:
          - boolean
          - 'null'
          description: 'Of a unique puzzle: whether `steps` reach the end.'
        reason:
          type:
          - string
          - 'null'
          description: Why the puzzle is impossible.
        steps:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/PuzzleStep'
          description: The way to the one solution, or to the contradiction that `reason` names.
        elapsed_ms:
          type: number
          format: double
          description: The time spent.
    SolveReply:
      type: object
      description: What the search found.
      required:
      - n
      - status
      - solution
      - elapsed_ms
      properties:
        n:
          type: integer
          format: int32
          minimum: 0
        status:
          $ref: '#/components/schemas/SolveStatus'
        solution:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The column of each row's queen, fixed ones included. Null unless solved.
        seed:
          type:
          - integer
          - 'null'
          format: uint64
          description: The request's seed, if it gave one.
          minimum: 0
          maximum: 18446744073709551615
        elapsed_ms:
          type: number
          format: double
          description: The time spent searching.
      examples:
      - elapsed_ms: 0.02
        n: 8
        solution:
        - 4
        - 0
        - 7
        - 3
        - 1
        - 6
        - 2
        - 5
        status: solved
    SolveStatus:
      type: string
      description: '`impossible` is proved. `unknown` means that the time ran out.'
      enum:
      - solved
      - impossible
      - unknown
    Square:
      type: array
      items:
        type: integer
        description: A row or a column.
        maximum: 9999999
        minimum: 0
      description: A square, as `[row, col]`.
      examples:
      - - 4
        - 1
      maxItems: 2
      minItems: 2
    SquaresFormat:
      type: string
      description: The counts, or a picture of them.
      enum:
      - json
      - svg
    SquaresOptions:
      type: object
      properties:
        fixed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Queens already placed.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Squares where no queen may go.
        board:
          anyOf:
          - type: string
            maxLength: 1331280
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 1331280
              - type: integer
              - type: boolean
              - type: 'null'
              - type: array
                items:
                  anyOf:
                  - type: string
                    maxLength: 1331280
                  - type: integer
                  - type: boolean
                  - type: 'null'
                maxItems: 65536
            maxItems: 65536
          - type: 'null'
          description: Queens already placed, drawn as rows of `.` and `Q` or as a matrix of 0 and 1, up to n = 256. They join those of `fixed`.
        format:
          oneOf:
          - $ref: '#/components/schemas/SquaresFormat'
            description: '`json` is the default, and `svg` draws a heat map.'
          - type: 'null'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long to wait for the counts. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 60000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
      examples:
      - blocked:
        - - 1
          - 6
        fixed:
        - - 4
          - 1
    SquaresReply:
      type: object
      description: Exact counts.
      required:
      - n
      - total
      - squares
      - elapsed_ms
      properties:
        n:
          type: integer
          format: int32
          minimum: 0
        total:
          type: integer
          format: int64
          description: The number of solutions. Each row and each column of `squares` adds up to it.
          minimum: 0
        squares:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int64
              minimum: 0
          description: 'By row and then by column: the solutions with a queen there.'
        elapsed_ms:
          type: number
          format: double
          description: The time spent counting.
      examples:
      - elapsed_ms: 0.02
        n: 4
        squares:
        - - 0
          - 1
          - 1
          - 0
        - - 1
          - 0
          - 0
          - 1
        - - 1
          - 0
          - 0
          - 1
        - - 0
          - 1
          - 1
          - 0
        total: 2
    Technique:
      type: string
      description: A kind of argument, easiest first. The last two only open and close a chain.
      enum:
      - last-squares
      - spacing
      - confined
      - crowding
      - group
      - blocks
      - leftover
      - look-ahead
      - suppose
      - contradiction
    TraceEvent:
      oneOf:
      - type: object
        description: An activation record is pushed.
        required:
        - id
        - parent
        - depth
        - function
        - args
        - line
        - event
        properties:
          id:
            type: integer
            format: int64
            description: Calls are numbered from 0 in the order in which they start.
            minimum: 0
          parent:
            type:
            - integer
            - 'null'
            format: int64
            description: The caller's id; null for the root.
            minimum: 0
          depth:
            type: integer
            description: The number of records below this one.
            minimum: 0
          function:
            type: string
          args:
            type: object
            additionalProperties: {}
            propertyNames:
              type: string
          returns_to:
            type: string
            description: The caller's statement that is waiting for this call.
          returns_to_line:
            type: integer
            description: That statement's index in `source`.
            minimum: 0
          repeats:
            type: integer
            format: int64
            description: The id of the first call that solved the same subproblem.
            minimum: 0
          data:
            type: object
            description: State that all calls share, such as a game's `position`.
            additionalProperties: {}
            propertyNames:
              type: string
          line:
            type: integer
            description: The index in `source` of the function's first line.
            minimum: 0
          event:
            type: string
            enum:
            - call
      - type: object
        description: The call on top of the stack does something, and sets these locals.
        required:
        - id
        - action
        - locals
        - line
        - event
        properties:
          id:
            type: integer
            format: int64
            minimum: 0
          action:
            type: string
          locals:
            type: object
            additionalProperties: {}
            propertyNames:
              type: string
          data:
            type: object
            description: State that all calls share, as it is after the step.
            additionalProperties: {}
            propertyNames:
              type: string
          line:
            type: integer
            description: The index in `source` of the line that does it.
            minimum: 0
          event:
            type: string
            enum:
            - step
      - type: object
        description: The record on top of the stack is popped.
        required:
        - id
        - value
        - line
        - event
        properties:
          id:
            type: integer
            format: int64
            minimum: 0
          value:
            description: An integer past 2^53 is written as a string of digits.
          data:
            type: object
            description: State that all calls share, as it is on the return.
            additionalProperties: {}
            propertyNames:
              type: string
          line:
            type: integer
            description: The index in `source` of the call's last line.
            minimum: 0
          event:
            type: string
            enum:
            - return
      description: |-
        One thing that happened in a run. Replaying the events in order rebuilds the call stack and
        the recursion tree.
    TraceFormat:
      type: string
      description: |-
        How to write a trace: as events, as a tree for a terminal, as a graph for Graphviz, or as a
        picture.
      enum:
      - json
      - text
      - dot
      - svg
    TraceReply_GameTraceOutcome:
      type: object
      description: One page of a run's events, with the summary of the whole run.
      required:
      - summary
      - complete
      - next_offset
      - source
      - events
      properties:
        summary:
          allOf:
          - $ref: '#/components/schemas/TraceTotals'
            description: What every run measures.
          - type: object
            description: What the search found.
            required:
            - move
            - score
            - evaluated
            - cutoffs
            properties:
              move:
                oneOf:
                - $ref: '#/components/schemas/u16'
                  description: The first of the best moves; null if the game is over.
                - type: 'null'
              score:
                anyOf:
                - type: number
                - type: string
                  enum:
                  - inf
                  - -inf
                description: As `/game/move` gives it for the same depth. In a tree, a leaf's value.
              evaluated:
                type: integer
                format: int64
                description: 'The leaves: finished games, and positions at the depth limit.'
                minimum: 0
              cutoffs:
                type: integer
                format: int64
                description: How often moves were skipped.
                minimum: 0
          description: Covers the whole run, whichever page was asked for.
        complete:
          type: boolean
          description: Whether the run has no event after these.
        next_offset:
          type:
          - integer
          - 'null'
          format: int64
          description: The `offset` of the next page, or null if there is none.
          minimum: 0
        source:
          type: array
          items:
            type: string
          description: The lines of the Python that does what was traced.
        events:
          type: array
          items:
            $ref: '#/components/schemas/TraceEvent'
        game:
          $ref: '#/components/schemas/GameName'
        over:
          type: boolean
          description: Whether the game has ended.
        winner:
          type:
          - integer
          - 'null'
          format: int32
          description: Who won, if the game is over and not drawn.
          minimum: 0
        to_move:
          type: integer
          format: int32
          description: 1 for the player who moved first, or 2.
          minimum: 0
        marks:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Mark'
          description: 'Board games: the marks of players 1 and 2.'
        board:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'Board games: the rows from the top, with a dot for an empty cell.'
        rows:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Board games: the height.'
          minimum: 0
        cols:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Board games: the width.'
          minimum: 0
        k:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Board games: how many in a row win.'
          minimum: 0
        winning_cells:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
          description: 'Board games: the `[row, col]` of each stone in a winning line.'
    TraceReply_QueensOutcome:
      type: object
      description: One page of a run's events, with the summary of the whole run.
      required:
      - summary
      - complete
      - next_offset
      - source
      - events
      properties:
        summary:
          allOf:
          - $ref: '#/components/schemas/TraceTotals'
            description: What every run measures.
          - type: object
            description: What a search found, and what it cost.
            required:
            - solutions
            - checks
            properties:
              solutions:
                type: integer
                format: int64
                description: The number of solutions.
                minimum: 0
              checks:
                type: integer
                format: int64
                description: The cells, flags or words that the method read or wrote.
                minimum: 0
          description: Covers the whole run, whichever page was asked for.
        complete:
          type: boolean
          description: Whether the run has no event after these.
        next_offset:
          type:
          - integer
          - 'null'
          format: int64
          description: The `offset` of the next page, or null if there is none.
          minimum: 0
        source:
          type: array
          items:
            type: string
          description: The lines of the Python that does what was traced.
        events:
          type: array
          items:
            $ref: '#/components/schemas/TraceEvent'
    TraceReply_RecursionOutcome:
      type: object
      description: One page of a run's events, with the summary of the whole run.
      required:
      - summary
      - complete
      - next_offset
      - source
      - events
      properties:
        summary:
          allOf:
          - $ref: '#/components/schemas/TraceTotals'
            description: What every run measures.
          - type: object
            description: What a run computed, and what its tree says.
            required:
            - result
            - repeated_calls
            - max_stack
            - shape
            - advice
            properties:
              result:
                type: string
                description: A number in decimal digits, or a list such as `1,2,5`.
              values:
                type: array
                items:
                  type: integer
                  format: int32
                description: The values that it worked on, if it works on values.
              comparisons:
                type: integer
                format: int64
                description: How often a sort or a search compared two values.
                minimum: 0
              repeated_calls:
                type: integer
                format: int64
                description: Calls whose subproblem an earlier call had already solved.
                minimum: 0
              max_stack:
                type: integer
                description: The greatest height of the explicit stack; 0 in the other forms.
                minimum: 0
              shape:
                $ref: '#/components/schemas/TreeShape'
                description: The kind of tree.
              advice:
                type: string
                description: Whether recursion suits the job, judged from the measured tree.
          description: Covers the whole run, whichever page was asked for.
        complete:
          type: boolean
          description: Whether the run has no event after these.
        next_offset:
          type:
          - integer
          - 'null'
          format: int64
          description: The `offset` of the next page, or null if there is none.
          minimum: 0
        source:
          type: array
          items:
            type: string
          description: The lines of the Python that does what was traced.
        events:
          type: array
          items:
            $ref: '#/components/schemas/TraceEvent'
    TraceTotals:
      type: object
      description: Measures of the whole run, whichever events were kept.
      required:
      - calls
      - max_depth
      - events
      properties:
        calls:
          type: integer
          format: int64
          description: The number of calls, the root included.
          minimum: 0
        max_depth:
          type: integer
          description: The largest `depth` of a call. The root's is 0.
          minimum: 0
        events:
          type: integer
          format: int64
          description: The number of events.
          minimum: 0
    TreeShape:
      type: string
      description: The kind of recursion tree that a run had.
      enum:
      - single
      - chain
      - repeating
      - bushy
    TreeWalkOptions:
      type: object
      properties:
        values:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
          description: Exactly n whole numbers. Without them, n different ones follow from `seed`.
        seed:
          type:
          - integer
          - 'null'
          format: uint64
          description: Picks the values, if they are not given; 0 by default.
          minimum: 0
          maximum: 18446744073709551615
        order:
          oneOf:
          - $ref: '#/components/schemas/WalkOrder'
            description: When a node is visited; `in` by default.
          - type: 'null'
        form:
          oneOf:
          - $ref: '#/components/schemas/RecursionForm'
          - type: 'null'
        offset:
          type:
          - integer
          - 'null'
          format: uint64
          description: The number of events to skip.
          minimum: 0
          maximum: 18446744073709551615
        limit:
          oneOf:
          - $ref: '#/components/schemas/EventLimit'
          - type: 'null'
        format:
          oneOf:
          - $ref: '#/components/schemas/TraceFormat'
          - type: 'null'
        timeout_ms:
          type:
          - integer
          - 'null'
          description: How long the whole run may take before it is refused. In milliseconds; a server caps it at `--max-timeout-ms`.
          default: 10000
          maximum: 4294967295
          minimum: 1
      additionalProperties: false
    Unit:
      oneOf:
      - type: object
        description: A region, from 0.
        required:
        - region
        properties:
          region:
            type: integer
            format: int32
            description: A region, from 0.
            minimum: 0
      - type: object
        description: A row, from 0.
        required:
        - row
        properties:
          row:
            type: integer
            format: int32
            description: A row, from 0.
            minimum: 0
      - type: object
        description: A column, from 0.
        required:
        - column
        properties:
          column:
            type: integer
            format: int32
            description: A column, from 0.
            minimum: 0
      description: A region, row or column. Regions are numbered in reading order of their first squares.
    Verdict:
      type: string
      description: How a move compares with the best.
      enum:
      - best
      - inaccuracy
      - blunder
    WalkOrder:
      type: string
      description: Whether a node is visited before its subtrees, between them or after them.
      enum:
      - pre
      - in
      - post
    i32:
      type: integer
      format: int32
    u16:
      type: integer
      format: int32
      minimum: 0
tags:
- name: queens
  description: List, count, complete and check N-Queens boards.
- name: puzzles
  description: Generate, solve and explain queens puzzles.
- name: games
  description: Pick and explain moves in two-player games.
- name: traces
  description: Watch a recursion, call by call.
- name: service
  description: Health, metrics and this description.
servers:
- url: .
