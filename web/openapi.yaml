openapi: 3.0.3
info:
  title: Sudokuscan
  version: "1"
  description: >
    Reads Sudoku puzzles from a picture, a PDF or text, and solves them. The server keeps
    no upload. Later releases may add fields to a reply. A path that is not listed
    here gets 404, and a method that is not gets 405, both with a `Failure`. Each example of a reply
    answers the example of a request that has the same name.
  license:
    name: MIT

paths:
  /api/v1/solve:
    post:
      operationId: solve
      summary: Read and solve every puzzle in the upload
      parameters: &parameters
        - $ref: "#/components/parameters/corners"
        - $ref: "#/components/parameters/rules"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/pages"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/rate"
        - $ref: "#/components/parameters/count"
        - $ref: "#/components/parameters/picture"
      requestBody: { $ref: "#/components/requestBodies/Upload" }
      responses:
        "200":
          description: >
            The reading, whatever its status, in the type that `Accept` prefers. Text holds the
            solutions. A picture is the upload with the solutions drawn on it, at most 4096 pixels
            a side and without metadata, or a printable grid of the first puzzle in a text.
          headers: &headers
            Sudoku-Status:
              description: "`solved` if every puzzle is, and otherwise the first other status."
              required: true
              schema: { $ref: "#/components/schemas/Status" }
            Sudoku-Mistakes:
              description: The number of wrong entries in all puzzles.
              required: true
              schema: { type: integer, minimum: 0 }
            Sudoku-Missing:
              description: In words, the pages and puzzles that could not be read. Absent if there are none.
              schema: { type: string }
            Sudoku-Techniques:
              description: From `hint`, the techniques that the next steps use, joined by commas.
              schema: { type: string }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Result" }
              examples:
                puzzle:
                  value:
                    file: ""
                    puzzles:
                      - status: "solved"
                        read: ".8.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5.."
                        givens: ".8.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5.."
                        solution: "684571329273869451591423678468937215952184763317652984126345897845796132739218546"
                        mistakes: []
                        corrected: []
                        uncertain: []
                        difficulty: "easy"
            text/plain:
              schema: { type: string }
              examples:
                puzzle:
                  value: "684571329273869451591423678468937215952184763317652984126345897845796132739218546\n"
            image/jpeg: { schema: { type: string, format: binary } }
            image/png: { schema: { type: string, format: binary } }
        "400": { $ref: "#/components/responses/Malformed" }
        "408": { $ref: "#/components/responses/SlowUpload" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/NoGrid" }
        "429": { $ref: "#/components/responses/Busy" }
        "500": { $ref: "#/components/responses/Fault" }
        "503": { $ref: "#/components/responses/Timeout" }

  /api/v1/hint:
    post:
      operationId: hint
      summary: Give the next step of every puzzle in the upload, and no other answer
      parameters:
        - $ref: "#/components/parameters/corners"
        - $ref: "#/components/parameters/rules"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/pages"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/rate"
        - $ref: "#/components/parameters/count"
        - $ref: "#/components/parameters/picture"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/nudge"
        - $ref: "#/components/parameters/step"
        - $ref: "#/components/parameters/reasons"
      requestBody: { $ref: "#/components/requestBodies/Upload" }
      responses:
        "200":
          description: >
            In JSON, each puzzle has `hint` and no `solution`. Text holds one hint a line,
            unless `all`, `rate`, `count` or `reasons` is set. A picture shows one step of the reasoning, with a caption: see `step`.
          headers: *headers
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Result"
                  - properties:
                      puzzles:
                        type: array
                        items: { required: [hint], not: { required: [solution] } }
              examples:
                puzzle:
                  value:
                    file: ""
                    puzzles:
                      - status: "solved"
                        read: ".8.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5.."
                        givens: ".8.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5.."
                        mistakes: []
                        corrected: []
                        uncertain: []
                        difficulty: "easy"
                        hint:
                          kind: "place"
                          text: "Write 5 in r3c1. In the top left box, the 5 fits only in r3c1: the 5s in r1c4, r5c2 and r8c3 keep it out of the other empty cells."
                          cells: ["r3c1"]
                          digit: 5
                          because: ["r1c4", "r5c2", "r8c3"]
                          steps:
                            - technique: "hidden single"
                              text: "In the top left box, the 5 fits only in r3c1: the 5s in r1c4, r5c2 and r8c3 keep it out of the other empty cells."
                              because: ["r1c4", "r5c2", "r8c3"]
            text/plain:
              schema: { type: string }
              examples:
                puzzle:
                  value: "Write 5 in r3c1. In the top left box, the 5 fits only in r3c1: the 5s in r1c4, r5c2 and r8c3 keep it out of the other empty cells.\n"
            image/jpeg: { schema: { type: string, format: binary } }
            image/png: { schema: { type: string, format: binary } }
        "400": { $ref: "#/components/responses/Malformed" }
        "408": { $ref: "#/components/responses/SlowUpload" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/NoGrid" }
        "429": { $ref: "#/components/responses/Busy" }
        "500": { $ref: "#/components/responses/Fault" }
        "503": { $ref: "#/components/responses/Timeout" }

  /api/v1/check:
    post:
      operationId: check
      summary: Name the wrong entries of every puzzle in the upload, without its solution
      parameters: *parameters
      requestBody: { $ref: "#/components/requestBodies/Upload" }
      responses:
        "200":
          description: >
            In JSON, no puzzle has a `solution`. Text holds one verdict a line. A picture has a ring
            on each mistake.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Result" }
              examples:
                game:
                  value:
                    file: ""
                    puzzles:
                      - status: "solved"
                        read: "18.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5.."
                        givens: ".8.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5.."
                        mistakes: ["r1c1"]
                        corrected: []
                        uncertain: []
                        difficulty: "easy"
            text/plain:
              schema: { type: string }
              examples:
                game:
                  value: "1 mistake: r1c1.\n"
            image/jpeg: { schema: { type: string, format: binary } }
            image/png: { schema: { type: string, format: binary } }
        "400": { $ref: "#/components/responses/Malformed" }
        "408": { $ref: "#/components/responses/SlowUpload" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/NoGrid" }
        "429": { $ref: "#/components/responses/Busy" }
        "500": { $ref: "#/components/responses/Fault" }
        "503": { $ref: "#/components/responses/Timeout" }

  /api/v1/read:
    post:
      operationId: read
      summary: Take down every puzzle in the upload as it stands
      parameters: *parameters
      requestBody: { $ref: "#/components/requestBodies/Upload" }
      responses:
        "200":
          description: >
            JSON is as from `solve`. Text holds the grids with their blanks. A picture has nothing added.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Result" }
              examples:
                game:
                  value:
                    file: ""
                    puzzles:
                      - status: "solved"
                        read: "18.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5.."
                        givens: ".8.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5.."
                        solution: "684571329273869451591423678468937215952184763317652984126345897845796132739218546"
                        mistakes: ["r1c1"]
                        corrected: []
                        uncertain: []
                        difficulty: "easy"
            text/plain:
              schema: { type: string }
              examples:
                game:
                  value: "18.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5..\n"
            image/jpeg: { schema: { type: string, format: binary } }
            image/png: { schema: { type: string, format: binary } }
        "400": { $ref: "#/components/responses/Malformed" }
        "408": { $ref: "#/components/responses/SlowUpload" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "422": { $ref: "#/components/responses/NoGrid" }
        "429": { $ref: "#/components/responses/Busy" }
        "500": { $ref: "#/components/responses/Fault" }
        "503": { $ref: "#/components/responses/Timeout" }

  /api/v1/live:
    post:
      operationId: live
      summary: Follow a Sudoku through the frames of a camera
      description: >
        Post the newest frame whenever the last is answered, up to 30 a second. What the frames show
        adds up under the view's name, and is forgotten three seconds after the last. A frame that
        waits for its turn gets 429 as soon as a newer one comes.
      parameters:
        - name: view
          in: query
          required: true
          description: A random name, the same for all frames. It holds only for the address that sends it.
          schema: { type: string, minLength: 6, maxLength: 64 }
        - name: frame
          in: query
          description: The frame's own name, which comes back in `keep`.
          schema: { type: string }
        - name: mode
          in: query
          description: "`hint` gives a nudge and `check` the mistakes. Neither gives a digit of the solution."
          schema: { type: string, enum: [solve, hint, check], default: solve }
      requestBody:
        required: true
        description: At most 512 KiB, and 1280 pixels a side.
        content:
          image/jpeg: { schema: { type: string, format: binary } }
      responses:
        "200":
          description: What the frame shows. One without a grid is no error.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Sighting" }
        "400": { $ref: "#/components/responses/Malformed" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/Unsupported" }
        "429": { $ref: "#/components/responses/Busy" }
        "500": { $ref: "#/components/responses/Fault" }
        "503": { $ref: "#/components/responses/Timeout" }

  /api/v1/openapi.yaml:
    get:
      operationId: describe
      summary: This description
      responses:
        "200":
          description: The OpenAPI document.
          content:
            application/yaml: {}

  /healthz:
    get:
      operationId: health
      summary: Liveness
      responses:
        "200": { $ref: "#/components/responses/Text" }

  /readyz:
    get:
      operationId: readiness
      summary: Readiness, which ends when the server is told to stop
      responses:
        "200": { $ref: "#/components/responses/Text" }
        "503": { $ref: "#/components/responses/Text" }

  /metrics:
    get:
      operationId: metrics
      summary: Prometheus metrics
      responses:
        "200": { $ref: "#/components/responses/Text" }

components:
  parameters:
    corners:
      name: corners
      in: query
      description: >
        The grid's four corners in any order, as x1,y1,x2,y2,x3,y3,x4,y4, in pixels of the
        upright picture. Use it after a `no_grid` error.
      schema: { type: string, example: "112,35,583,35,600,435,105,444" }
    rules:
      name: rules
      in: query
      description: >
        `auto`, or names joined by commas. `diagonal`, `windoku`, `knight`, `king`, `nonconsecutive` and `all-shown` add
        their rule to every puzzle. `classic`, `jigsaw`, `killer`, `extra`, `odd`, `even`, `thermo`, `arrow`, `renban`,
        `whisper` and `palindrome` say what a picture shows, and refuse a typed puzzle that differs.
      schema: { type: string, default: auto }
    format:
      name: format
      in: query
      description: The layout of grids in text. By default a text's own, and `grid` for a picture.
      schema: { type: string, enum: [line, grid, sdk, csv, poj, hdu, candidates] }
    page:
      name: page
      in: query
      description: The page of a PDF that a picture reply shows. By default the first with a puzzle.
      schema: { type: integer, minimum: 1 }
    pages:
      name: pages
      in: query
      description: The pages of a PDF to read, at most 20. By default all.
      schema: { type: string, example: "2-9,12" }
    set:
      name: set
      in: query
      description: >
        The user's word on a cell, with `.` for a blank, for an upload of one puzzle. A clue stays a clue,
        and an entry an entry. A blank cell gets an entry if the clues have one solution, and otherwise
        a clue. The cell is no longer uncertain. `sum:r1c1=12` is the word on the sum of the cage that holds a cell,
        and `r1c1=ok` confirms all that a cell is marked for.
      schema: { type: array, items: { type: string } }
      example: [r4c3=7, r9c1=.]
    picture:
      name: picture
      in: query
      description: Adds the picture reply of this type to a JSON reply, as `picture`.
      schema: { type: string, enum: [jpeg, png] }
    all:
      name: all
      in: query
      description: Gives every step to the end, for up to 50 puzzles. In JSON they are `walkthrough`.
      schema: { type: boolean, default: false }
    nudge:
      name: nudge
      in: query
      description: Says only what to look for and where, without the digit. It cannot go with `all`.
      schema: { type: boolean, default: false }
    step:
      name: step
      in: query
      description: >
        Which step of the hint's reasoning a picture shows; the first if it is left out. The last gives the digit,
        and one past it is refused with 400. It cannot go with `nudge`.
      schema: { type: integer, minimum: 1 }
    rate:
      name: rate
      in: query
      description: Adds `rating` and `hardest` to each puzzle whose clues have one solution.
      schema: { type: boolean, default: false }
    count:
      name: count
      in: query
      description: Adds `solutions` and `open` to each puzzle.
      schema: { type: boolean, default: false }
    reasons:
      name: reasons
      in: query
      description: In text, puts each step of a hint's reasoning on a line of its own, with the name of its technique.
      schema: { type: boolean, default: false }

  requestBodies:
    Upload:
      required: true
      description: >
        A picture, a PDF, or text or JSON of up to 1000 puzzles, in at most 64 MiB.
        Its kind is told from its content. A form may also carry the query's parameters as fields.
      content:
        multipart/form-data:
          schema:
            type: object
            required: [image]
            properties:
              image: { type: string, format: binary }
        text/plain:
          schema: { type: string }
          examples:
            puzzle:
              value: ".8.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5.."
            short:
              summary: "A puzzle that lacks a cell"
              value: ".8.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5."
        application/json:
          schema:
            description: >
              A `Puzzle` or a whole `Result`, of which `rules`, `givens`, `read`, `marks`, `uncertain`
              and a `status` of `unsure` count.
            type: object
          examples:
            game:
              summary: "A game with a wrong entry in r1c1"
              value:
                givens: ".8.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5.."
                read: "18.571.292.3.....1............9......5218.7......5.......3..8....5.96..2739...5.."
        "*/*": { schema: { type: string, format: binary } }

  responses:
    Malformed:
      description: "`corrupt_input`, `bad_puzzle` or `unreadable`: a damaged file, malformed text or parameters, or an encrypted PDF."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Failure" }
          examples:
            short:
              value:
                file: ""
                puzzles: []
                error:
                  code: "bad_puzzle"
                  message: "line 1 has 80 cells, not 81"
    SlowUpload:
      description: "`timeout`: the request took too long to arrive."
      content: &failure
        application/json:
          schema: { $ref: "#/components/schemas/Failure" }
    Forbidden:
      description: "`forbidden`: the request comes from a page whose origin is not allowed."
      content: *failure
    TooLarge:
      description: "`too_large`: past a limit on bytes, pixels, pages, puzzles or memory."
      content: *failure
    Unsupported:
      description: "`unsupported_format`: not a kind of file that can be read."
      content: *failure
    NoGrid:
      description: "`no_grid`: the picture shows no Sudoku of a kind that is read."
      content: *failure
    Busy:
      description: "`busy`: the queue or the memory for uploads is full, or a limit on live views is reached."
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema: { type: integer }
      content: *failure
    Fault:
      description: "`unreadable`: a fault of the server, whose log has the cause."
      content: *failure
    Timeout:
      description: "`timeout`: a picture or page took too long to read, or a text to solve."
      content: *failure
    Text:
      description: Plain text.
      content:
        text/plain: { schema: { type: string } }

  schemas:
    File:
      description: The name of the form's file. Empty for a raw body.
      type: string
    Status:
      description: >
        `solved`: one solution, and a reading to rely on. `unsure`: the likeliest reading and its
        solution, for a person to confirm. `ambiguous`: several solutions. `unsolvable`: none.
      type: string
      enum: [solved, unsure, ambiguous, unsolvable]
    Grid:
      description: A character for each cell, row by row. A blank is `.`, and 10 to 16 are `A` to `G`.
      type: string
      pattern: "^[1-9A-G.]{16,}$"
      maxLength: 4096
    CellName:
      type: string
      pattern: "^r[1-9][0-9]?c[1-9][0-9]?$"
    CellNames:
      type: array
      items: { $ref: "#/components/schemas/CellName" }

    Corners:
      description: Pixels of the upright picture, clockwise from the corner at r1c1, or anticlockwise if it is mirrored. Absent for text.
      type: array
      minItems: 4
      maxItems: 4
      items: { type: array, minItems: 2, maxItems: 2, items: { type: integer } }

    Result:
      type: object
      required: [file, puzzles]
      properties:
        file: { $ref: "#/components/schemas/File" }
        puzzles:
          description: In reading order.
          type: array
          minItems: 1
          items: { $ref: "#/components/schemas/Puzzle" }
        failed_pages:
          description: The pages of a PDF that could not be read, with the code and message of a `Failure`.
          type: array
          items:
            type: object
            required: [page, code, message]
            properties:
              page: { type: integer, minimum: 1 }
              code: { type: string }
              message: { type: string }
        left_out:
          description: The Sudokus that were seen and not read. Pass one's `corners` as that parameter to have it read.
          type: array
          items:
            type: object
            required: [reason, corners]
            properties:
              page: { type: integer, minimum: 1 }
              reason: { type: string, enum: [answer, cut_off, small, unclear, limit, overlapping] }
              corners: { $ref: "#/components/schemas/Corners" }
        picture:
          description: The annotated picture as a data URL, if the parameter `picture` asks for it.
          type: string
          pattern: "^data:image/(jpeg|png);base64,"
    Puzzle:
      description: >
        `read` holds every large digit on the page, and `givens` the clues alone. `solution` is
        absent when there is none. `mistakes` are the player's wrong entries, `corrected` the cells
        where the rules overruled the readers, `uncertain` the cells for a person to look at, and
        `clashes` the clues that break a rule as they stand. `wrong_marks` are the cells whose list of
        candidates lacks their digit, `uncertain_marks` those whose marks may have been misread,
        and `unread_marks` those whose marks were seen but not read.
      type: object
      required: [status, read, givens, mistakes, corrected, uncertain]
      properties:
        status: { $ref: "#/components/schemas/Status" }
        page: { type: integer, minimum: 1, description: For a PDF only. }
        rules: { $ref: "#/components/schemas/Rules" }
        read: { $ref: "#/components/schemas/Grid" }
        givens: { $ref: "#/components/schemas/Grid" }
        solution: { $ref: "#/components/schemas/Grid" }
        marks:
          description: Pencil marks by the name of their cell, in ascending order. Absent when there are none.
          type: object
          additionalProperties: { type: string, pattern: "^[1-9A-G]+$" }
        wrong_marks: { $ref: "#/components/schemas/CellNames" }
        uncertain_marks: { $ref: "#/components/schemas/CellNames" }
        unread_marks: { $ref: "#/components/schemas/CellNames" }
        mistakes: { $ref: "#/components/schemas/CellNames" }
        corrected: { $ref: "#/components/schemas/CellNames" }
        uncertain: { $ref: "#/components/schemas/CellNames" }
        corrected_rules: { type: array, items: { $ref: "#/components/schemas/Part" } }
        uncertain_rules: { type: array, items: { $ref: "#/components/schemas/Part" } }
        clashes: { $ref: "#/components/schemas/CellNames" }
        difficulty: { type: string, enum: [easy, medium, hard, expert, extreme] }
        rating: { type: number, description: "With `rate`, on Sukaku Explainer's scale." }
        solutions: { type: integer, description: "With `count`, the number of solutions, up to 10,000." }
        open: { description: "With `count`, the cells in which the solutions differ.", type: array, items: { type: string } }
        hardest: { type: string, description: "With `rate`, the technique that has that rating." }
        advice: { type: string, description: What to do when the status is not `solved`. }
        corners: { $ref: "#/components/schemas/Corners" }
        cells:
          description: Absent for text.
          type: array
          minItems: 16
          maxItems: 4096
          items: { $ref: "#/components/schemas/Cell" }
        hint: { $ref: "#/components/schemas/Hint" }
        walkthrough:
          description: With `all`, every hint from here to the end. The first is `hint`.
          type: array
          items: { $ref: "#/components/schemas/Hint" }
    Rules:
      description: Absent for a classic 9×9 puzzle.
      type: object
      required: [size]
      properties:
        size: { type: integer, minimum: 4, maximum: 16 }
        box: { description: The rows and columns of a box., type: array, minItems: 2, maxItems: 2, items: { type: integer } }
        grids: { description: The top left cell of each of several grids that overlap., type: array, maxItems: 16, items: { type: string } }
        regions: { description: "In place of `box`, for a jigsaw: a letter for each cell.", type: string }
        diagonals: { type: boolean }
        windows: { type: boolean }
        cages:
          type: array
          items:
            type: object
            required: [cells]
            properties:
              sum: { type: integer, description: "Without one, the digits of the cage only differ" }
              cells: { $ref: "#/components/schemas/CellNames" }
        constraints:
          type: array
          items:
            type: object
            required: [kind]
            properties:
              kind:
                type: string
                enum: [thermo, arrow, consecutive, double, v, x, greater, odd, even, extra, renban, whisper, palindrome, knight, king]
              cells: { $ref: "#/components/schemas/CellNames" }
        all_shown:
          description: The marks of which every instance is shown.
          type: array
          items: { type: string, enum: [consecutive, double, v, x] }
        symbols: { description: "How the page prints its digits: `hex`, `numbers`, or a character for each in order of value.", type: string }
    Part:
      description: >
        A piece of the rules that was repaired, or that a person should look at: the `sum` that a cell shows,
        the border of a `cage` or a `region` between two cells, the `diagonals`, the `windows`,
        `boxes` that are not drawn, the `signs` of a rule that is not known, the `shape` in a cell, the `mark` between two,
        or a `link` of a line. The rest are assumptions: what the `lines`, the `shading` or filled `dots` mean, and that every mark is `shown`.
      type: object
      required: [kind, cells]
      properties:
        kind: { type: string, enum: [sum, cage, region, diagonals, windows, boxes, signs, shape, mark, link, lines, shading, dots, shown] }
        cells: { $ref: "#/components/schemas/CellNames" }
        was: { type: integer, description: What a repaired sum looked like }
    Cell:
      type: object
      required: [cell, digit, kind, confidence]
      properties:
        cell: { $ref: "#/components/schemas/CellName" }
        digit: { type: integer, minimum: 0, maximum: 16 }
        kind: { type: string, enum: [blank, marks, given, entry] }
        confidence: { type: number, minimum: 0, maximum: 1 }
        was: { type: integer, minimum: 0, maximum: 16, description: "What a corrected cell looked like, where 0 is a blank" }
    Hint:
      description: >
        `place`: write `digit` in the one cell of `cells`. `mistake`: erase the entries in `cells`.
        `nudge`: look in `cells` for what `text` names. `complete`: nothing is left to do. `none`: the puzzle's status is not `solved`.
      type: object
      required: [kind, text, cells]
      properties:
        kind: { type: string, enum: [place, nudge, mistake, complete, none] }
        text: { type: string }
        cells: { $ref: "#/components/schemas/CellNames" }
        digit: { type: integer, minimum: 1, maximum: 16 }
        because: { $ref: "#/components/schemas/CellNames" }
        steps: { type: array, items: { $ref: "#/components/schemas/Step" } }
    Step:
      description: One use of a technique, with the candidates that it rules out.
      type: object
      required: [technique, text]
      properties:
        technique: { type: string }
        text: { type: string }
        because: { $ref: "#/components/schemas/CellNames" }
        removes: { type: array, items: { $ref: "#/components/schemas/Candidate" } }
    Candidate:
      type: object
      required: [cell, digit]
      properties:
        cell: { $ref: "#/components/schemas/CellName" }
        digit: { type: integer, minimum: 1, maximum: 16 }

    Sighting:
      type: object
      description: It has either a `tip` or an `answer`.
      properties:
        mesh:
          type: array
          description: The grid's line crossings as x and y, row by row from r1c1, in the frame's pixels. Absent if no grid is in view.
          items: { type: array, items: { type: number }, minItems: 2, maxItems: 2 }
        tip:
          type: string
          description: What would help. `check` means that the view is good, and a doubt remains.
          enum: [aim, whole_grid, closer, light, glare, steady, check]
        reason:
          type: object
          description: Set while the puzzle in view is of a kind that cannot be solved, such as a sandwich Sudoku. No tip helps then.
          required: [headline, detail]
          properties:
            headline: { type: string }
            detail: { type: string }
        answer:
          type: object
          description: Only while the grid is in view and its reading is sure.
          required: [kicker, headline, detail, finished, marks]
          properties:
            kicker: { type: string }
            headline: { type: string }
            detail: { type: string }
            finished: { type: boolean, description: The player has filled every cell rightly. }
            marks:
              type: array
              items:
                type: object
                required: [cell, styles]
                properties:
                  cell: { type: integer, description: "From 0, row by row." }
                  styles:
                    type: array
                    description: Such as `solved`, `mistake`, `doubt`, `wrong-notes` or `reason`, which is where a nudge points.
                    items: { type: string }
                  written: { type: string, description: The symbol that stands in the cell. }
                  answer: { type: string, description: The symbol that belongs there. }
        keep:
          type: object
          description: The grid that was seen last, as it was read, whether or not that is sure.
          required: [frame, dark, page, kind, sheet]
          properties:
            frame: { type: string, description: "The name of the frame that shows it best, in which the sheet has its place." }
            dark: { type: boolean, description: Marks on that frame should be light. }
            page: { type: integer, enum: [0] }
            kind: { type: string, description: Empty for a classic. }
            sheet: { type: object, description: As the page stores it; see docs/contributing.md. }

    Failure:
      type: object
      required: [file, puzzles, error]
      properties:
        file: { $ref: "#/components/schemas/File" }
        puzzles: { type: array, maxItems: 0, items: {} }
        error:
          type: object
          required: [code, message]
          properties:
            code:
              type: string
              enum: [no_grid, unsupported_format, corrupt_input, bad_puzzle, too_large, unreadable, timeout, busy, forbidden, not_found, method_not_allowed]
            message: { type: string, description: The cause and what to do about it. }
