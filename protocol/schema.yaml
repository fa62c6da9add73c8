# The engine's protocol, as JSON Schema. docs/protocol.md introduces it. The browser app's types are generated from
# this file, and the tests check real requests and answers against it. Later releases may add keys to any answer.
$schema: http://json-schema.org/draft-07/schema#
title: Operations
description: For each value of a request's `op`, the rest of the request and its answer.
type: object
properties:
  shipped:
    description: The shipped rule sets.
    properties:
      request: { type: object }
      answer:
        required: [rules]
        properties: { rules: { type: array, items: { $ref: '#/definitions/RulesIdentity' } } }
  rules:
    description: Checks rules, and describes them.
    properties:
      request: { $ref: '#/definitions/OfRules' }
      answer:
        allOf:
          - $ref: '#/definitions/Rules'
          - required: [flattened]
            properties:
              flattened: { type: string, description: One complete rule file. }
              extends: { type: string, description: The shipped rules that a house rule starts from. }
  sheet:
    description: One printable page of the rules, or a blank scorecard.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfRules'
          - properties:
              players: { type: integer, description: 'The columns of a scorecard, up to 12; 5 unless given.' }
              games: { type: integer, description: Or it is one player's card for so many games. }
      answer: { required: [html], properties: { html: { type: string } } }
  decode:
    description: A file's text as the engine reads it, with LF line ends.
    properties:
      request: { required: [text], properties: { text: { $ref: '#/definitions/Text' } } }
      answer: { required: [text], properties: { text: { type: string } } }
  score:
    description: What a roll scores in every box of an empty card.
    properties:
      request: { $ref: '#/definitions/OfRoll' }
      answer:
        required: [roll, boxes]
        properties:
          roll: { type: string }
          boxes:
            type: array
            items:
              required: [id, points]
              properties:
                id: { type: string }
                points: { type: integer, description: On a turn's last ordinary throw. }
                by_throw: { $ref: '#/definitions/Integers' }
                needs: { type: string, description: The box that must have scored first. }
  rank:
    description: A roll's rank in a ladder game, where 0 is the highest.
    properties:
      request: { $ref: '#/definitions/OfRoll' }
      answer:
        allOf:
          - $ref: '#/definitions/Entry'
          - required: [rank, roll, count, of, wins]
            properties:
              rank: { type: integer }
              roll: { type: string }
              prize: { type: string }
              count: { type: integer }
              of: { type: integer }
              wins:
                description: What the roll takes while the stock lasts, and the champion prize if it contends for that.
                type: array
                items:
                  required: [prize, cause]
                  properties: { prize: { type: string }, cause: { enum: [contends, rank, also, sweep] } }
  compare:
    description: Which of two rolls of a ladder game is the better, and why.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfRules'
          - { required: [first, second], properties: { first: { type: string }, second: { type: string } } }
      answer:
        allOf:
          - $ref: '#/definitions/Comparison'
          - { required: [text], properties: { text: { type: string, description: The verdict and its reason in words. } } }
  odds:
    description: The chance of each box or rank, or of patterns, when playing for it alone.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfRules'
          - properties:
              throws: { type: integer, description: "Still to come: 1, or with `from` the turn's rerolls, unless given." }
              from: { type: string }
              match: { $ref: '#/definitions/Strings' }
      answer: { $ref: '#/definitions/Odds' }
  best:
    description: The best card for each game of rolls, or a judgement of answers.
    properties:
      request: { $ref: '#/definitions/BestRequest' }
      answer: { $ref: '#/definitions/BestAnswer' }
  generate:
    description: Seeded games of rolls, in the form that `best` reads.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfRules'
          - required: [seed]
            properties:
              seed: { $ref: '#/definitions/Seed' }
              games: { type: integer }
              kind: { enum: [uniform, bonus, edge, openings] }
      answer: { required: [text], properties: { text: { type: string } } }
  solve:
    description: What a card is worth under optimal play.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfRules'
          - $ref: '#/definitions/Position'
          - $ref: '#/definitions/Insisting'
          - properties: { distribution: { type: boolean }, target: { type: integer } }
      answer: { $ref: '#/definitions/Solution' }
  train:
    description: Learns a game by playing it, and keeps the network for later advice unless a shipped one has learned from more.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfRules'
          - properties:
              games: { type: integer, description: 'As many as a first question would wait for, unless given.' }
              seed: { $ref: '#/definitions/Seed' }
      answer:
        allOf:
          - required: [rules, games, seed, expected, interval, bytes, in_use]
            properties:
              rules: { type: string }
              games: { type: integer }
              seed: { type: integer }
              seed_text: { type: string }
              expected: { type: number, description: 'The measured mean of the network, playing without exact endings.' }
              interval: { type: array, items: { type: number } }
              optimum: { type: number, description: 'Of a small game, which stays exact.' }
              bytes: { type: integer }
              in_use: { type: boolean }
              exact: { const: false }
              error_margin: { type: number }
  duel:
    description: The chance of the player about to throw, when both of two play to win. A card left out is empty.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfRules'
          - $ref: '#/definitions/Position'
          - $ref: '#/definitions/Opponent'
          - properties: { for_mean: { enum: [player, opponent], description: 'One who plays for the mean, as the other knows.' } }
      answer: { required: [rules, chance], properties: { rules: { type: string }, chance: { type: number } } }
  card:
    description: Checks a card and adds it up.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfRules'
          - required: [card]
            properties:
              card:
                description: 'The points of each box, or text as `--card` takes it: `ones=3,sixes=18,extra=100`.'
                oneOf: [{ $ref: '#/definitions/Counts' }, { type: string }]
              fill: { $ref: '#/definitions/Move', description: 'An option of `advise`, to write in its box first.' }
              throws_made: { type: integer, description: 'In the turn that ends with `fill`; all of its own unless given.' }
              saved: { type: integer, description: Throws in hand before that turn. }
      answer: { $ref: '#/definitions/CardSums' }
  estimate:
    description: What hints and bots would take on this device, from a position or the empty card. It solves nothing.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfRules'
          - $ref: '#/definitions/Position'
          - $ref: '#/definitions/Insisting'
      answer: { $ref: '#/definitions/Estimate' }
  advise:
    description: Every option in a position, best first.
    properties:
      request: { $ref: '#/definitions/AdviceRequest' }
      answer: { $ref: '#/definitions/Advice' }
  start:
    description: A new game, with an id of its own.
    properties:
      request: { $ref: '#/definitions/NewGame' }
      answer: { $ref: '#/definitions/GameView' }
  open:
    description: A stored game as it stands.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfGame'
          - properties: { default_id: { type: string, description: The id to give the game if its record has none. } }
      answer: { $ref: '#/definitions/GameView' }
  apply:
    description: Makes the moves, all or none, as one thing to undo.
    properties:
      request: { allOf: [{ $ref: '#/definitions/OfGame' }, { $ref: '#/definitions/OfMoves' }] }
      answer: { $ref: '#/definitions/GameView' }
  coach:
    description: Says which of the moves, if `apply` made them, would be mistakes or blunders, and why. It changes nothing.
    properties:
      request: { allOf: [{ $ref: '#/definitions/OfRecord' }, { $ref: '#/definitions/OfMoves' }] }
      answer:
        required: [mistakes]
        properties: { mistakes: { type: array, items: { $ref: '#/definitions/Judged' } } }
  correct:
    description: >-
      Puts the moves in place of an earlier entry, which is a whole turn of a card game or one move at a table. A card
      game refuses what would break a later turn. A table drops the later moves that no longer stand, and lists them.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfGame'
          - $ref: '#/definitions/OfMoves'
          - required: [entry]
            properties: { entry: { type: integer, description: "Its place in the state's `turns` or `moves`, from 0." } }
      answer: { $ref: '#/definitions/GameView' }
  mend:
    description: >-
      Mends slips in a game of either kind, as one step of undo. Entries are numbered as the game stands before the call.
      If another turn of a scorecard game could then not stand, nothing changes and the answer has a `conflict`; send the
      same mends again with one for that entry. A table drops the moves that no longer stand, and lists them.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfGame'
          - { required: [mends], properties: { mends: { type: array, items: { $ref: '#/definitions/Mend' } } } }
      answer: { $ref: '#/definitions/GameView' }
  ways:
    description: >-
      Lists the ways in which a turn of a scorecard game can have ended, where only its final dice or its points are
      noted. Ways with the same box and points differ in their extra or their throw, which a person must then be asked.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfGame'
          - properties:
              player: { type: string, description: 'The turn is one to insert for this player, or for the one to move.' }
              entry: { type: integer, description: 'Or it is one to put in place of this, in the same box.' }
              mends: { type: array, items: { $ref: '#/definitions/Mend' }, description: These count as made first. }
              roll: { type: string, description: 'The final dice. Without them, the ways are those of any dice.' }
      answer:
        required: [player, ways]
        properties:
          player: { type: string }
          box: { type: string, description: The entry's box after the mends. }
          ways:
            type: array
            items:
              allOf:
                - $ref: '#/definitions/Move'
                - required: [throws, moves]
                  properties:
                    throws: { $ref: '#/definitions/Integers', description: 'The turn stopped on one of these, from 1.' }
                    wins: { type: boolean, description: It wins the game at once. }
                    moves: { type: array, items: { $ref: '#/definitions/CardMove' }, description: What notes this way. }
  undo:
    description: Takes back the last thing that a person did, with all that the program did after it.
    properties:
      request: { $ref: '#/definitions/OfGame' }
      answer: { $ref: '#/definitions/GameView' }
  redo:
    description: Does again what was last taken back.
    properties:
      request: { $ref: '#/definitions/OfGame' }
      answer: { $ref: '#/definitions/GameView' }
  advance-bots:
    description: Lets the bots play until it is a person's turn. The same game always gives them the same dice.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfGame'
          - properties: { one_step: { type: boolean, description: Stop after one throw or one box. } }
      answer: { $ref: '#/definitions/GameView' }
  identify:
    description: Says which records are copies of one game, and which of two copies is later.
    properties:
      request:
        required: [batches]
        properties:
          batches:
            description: The games of one batch, as those of a store or an export, are different unless they share an id.
            type: array
            items: { type: array, items: { $ref: '#/definitions/OfGame' } }
      answer:
        required: [copies]
        properties:
          copies:
            description: One for each record, in order.
            type: array
            items:
              required: [is]
              properties:
                is: { $ref: '#/definitions/Likeness' }
                beside: { type: integer, description: 'The place, from 0, of the copy before it that it stands so to.' }
  hint:
    description: Advice for the dice in hand in a card game.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfRecord'
          - $ref: '#/definitions/ToWin'
          - $ref: '#/definitions/Insisting'
          - properties:
              announced: { type: string, description: 'With `roll`, the box that was announced.' }
              roll: { type: string, description: 'The dice, where the record does not hold them yet.' }
              throw: { type: integer, description: 'Which throw of the turn they are, from 1; the next unless given.' }
              reasons: { type: boolean, description: Give each option its `reason`. }
      answer: { $ref: '#/definitions/Advice' }
  chances:
    description: Everyone's chance of winning a card game as it stands. Empty for one player, and while it is too large.
    properties:
      request: { $ref: '#/definitions/OfRecord' }
      answer: { allOf: [{ $ref: '#/definitions/OnBasis' }, { properties: { chances: { $ref: '#/definitions/Chances' } } }] }
  review:
    description: A card game's luck and errors.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfRecord'
          - $ref: '#/definitions/Insisting'
          - properties:
              percentiles: { type: boolean, description: Wait for the optimal distribution. }
              reasons: { type: boolean, description: 'With `false` the answer has none, and so comes sooner.' }
              chances:
                enum: [ending, estimates, all]
                description: >-
                  How many chances of winning to wait for: only those of the last rounds, which take no time; estimates
                  before those; or, unless this is given, all as exactly as `chances` gives them.
      answer: { $ref: '#/definitions/Review' }
  puzzles:
    description: Five positions to practise on. Rules that leave no real choice have fewer, or none.
    properties:
      request:
        allOf:
          - $ref: '#/definitions/OfRules'
          - properties:
              date: { type: string, description: "That day's puzzles, which are the same for everybody." }
              level: { $ref: '#/definitions/Level', description: 'Or new ones, which tempt such a bot.' }
              seed: { $ref: '#/definitions/Seed' }
      answer:
        required: [puzzles]
        properties: { puzzles: { type: array, items: { $ref: '#/definitions/Puzzle' } } }
  trends:
    description: Each player's luck and errors over several card games.
    properties:
      request: { required: [games], properties: { games: { type: array, items: { $ref: '#/definitions/Text' } } } }
      answer: { required: [players], properties: { players: { type: array, items: { $ref: '#/definitions/Trend' } } } }
  stats:
    description: Records and score sheets of finished card games, summed up. A bad card is listed, and the rest count.
    properties:
      request:
        required: [files]
        properties:
          files: { type: array, items: { $ref: '#/definitions/StatsFile' } }
          optimal: { type: boolean, description: "Wait for optimal play's figures. Otherwise only if they are stored." }
      answer:
        description: Games of different rules are never mixed. The rules with the most cards come first.
        allOf:
          - $ref: '#/definitions/Statistics'
          - $ref: '#/definitions/Arrivals'
          - required: [others, sheets, problems, notes]
            properties:
              others: { type: array, items: { $ref: '#/definitions/Statistics' } }
              sheets: { type: array, items: { $ref: '#/definitions/SheetAccount' } }
              problems: { type: array, items: { $ref: '#/definitions/Problem' } }
              notes: { type: array, items: { $ref: '#/definitions/Problem' } }
  event:
    description: The prizes and champions of a party's tables.
    properties:
      request:
        required: [tables]
        properties:
          tables: { type: array, items: { $ref: '#/definitions/Text' }, description: Records of one game count once. }
          rules: { $ref: '#/definitions/RulesSource', description: "The party's; else those that most tables have." }
          forecast: { type: boolean, description: Asks for `throws_left`. }
      answer: { $ref: '#/definitions/EventReport' }
  plan:
    description: A party's forecast.
    properties:
      request: { $ref: '#/definitions/PlanRequest' }
      answer: { $ref: '#/definitions/Forecast' }

definitions:
  # Requests and replies

  Envelope:
    description: What every request may hold, beside the keys of its operation.
    required: [op]
    properties:
      op: { type: string }
      id: { type: [string, number], description: Comes back in the reply. }
      lang: { type: string, description: "The language of text for people, such as `zh`. English unless given." }
      by_name: { type: boolean, description: 'That text calls boxes and ranks by their names, and not by their ids.' }
  Reply:
    properties:
      id: { type: [string, number] }
      answer: { type: object }
      error: { $ref: '#/definitions/Fault' }
  Fault:
    required: [code, message, file, line]
    properties:
      code: { type: string, description: 'Its key in the catalogue, such as `job.too-large`.' }
      message: { type: string, description: 'The cause in words, without the place.' }
      file: { type: string, description: "The name of the text at fault, or its key in the request. May be empty." }
      line: { type: integer, description: From 1; 0 when no single line is at fault. }
  Strings: { type: array, items: { type: string } }
  Integers: { type: array, items: { type: integer } }
  Counts: { type: object, additionalProperties: { type: integer } }
  Seed: { type: [string, integer], description: "Up to 64 bits; as digits where a JSON number would be rounded." }
  Text:
    description: Text, or a named file. Each character of `bytes`, from U+0000 to U+00FF, stands for one byte.
    oneOf:
      - type: string
      - { type: object, properties: { name: { type: string }, text: { type: string }, bytes: { type: string } } }

  # Rules

  RulesSource:
    description: A shipped name, or the text of a rule file.
    oneOf:
      - type: string
      - { type: object, required: [toml], properties: { toml: { type: string } } }
  OfRules: { required: [rules], properties: { rules: { $ref: '#/definitions/RulesSource' } } }
  OfRoll:
    allOf:
      - $ref: '#/definitions/OfRules'
      - { required: [roll], properties: { roll: { type: string } } }
  Wordings: { type: object, required: [en], properties: { en: { type: string } }, additionalProperties: { type: string } }
  Entry:
    required: [id, names]
    properties: { id: { type: string }, names: { $ref: '#/definitions/Wordings' }, aliases: { $ref: '#/definitions/Strings' } }
  RulesIdentity:
    required: [name, title, about, kind, dice, sides]
    properties:
      id: { type: string, description: Absent for house rules. }
      name: { type: string }
      title: { type: string, description: The name in the request's language. }
      about: { type: string }
      kind: { enum: [card, ladder] }
      dice: { type: integer }
      sides: { type: integer }
  Rules: { oneOf: [{ $ref: '#/definitions/CardRules' }, { $ref: '#/definitions/LadderRules' }] }
  Box:
    allOf:
      - $ref: '#/definitions/Entry'
      - required: [possible_points]
        properties:
          always_scores: { type: boolean, description: 'Every roll scores here, so a 0 can only be a slip.' }
          possible_points: { $ref: '#/definitions/Integers' }
          face: { type: integer, description: Of an upper box. }
          match: { $ref: '#/definitions/Strings' }
          total: { $ref: '#/definitions/Total' }
          points:
            description: A number, one for each pattern, or a formula such as `sum` or `2 * matched + 40`.
            oneOf: [{ type: [integer, string] }, { $ref: '#/definitions/Integers' }]
          throw_bonus: { $ref: '#/definitions/Integers' }
          first_throw_wins: { type: boolean }
          needs: { type: string }
          column: { type: string, description: 'On a card of columns, where `id` is as `down.ones`.' }
          row: { $ref: '#/definitions/Entry', description: 'There, the box as the rule file has it.' }
  Total:
    oneOf:
      - type: integer
      - { type: object, properties: { min: { type: integer }, max: { type: integer } } }
  BonusStep: { required: [threshold, points], properties: { threshold: { type: integer }, points: { type: integer } } }
  CardRow:
    description: A row of the scorecard. A player's total and throws in hand stand below the rows.
    required: [kind, section]
    properties:
      kind: { enum: [box, bonus, extra, spread, sum] }
      box: { type: string, description: As the rule file has it. }
      section: { enum: [upper, lower] }
  CardCell:
    description: What one column of a card has in one row.
    properties:
      points: { type: integer, description: Absent in an open box. }
      box: { type: string, description: 'On a card of columns, its id.' }
      next: { type: boolean, description: 'The order is fixed, and this box comes next.' }
      may_announce: { type: boolean }
      announced: { type: boolean, description: The turn in play must end here. }
      offer:
        enum: [roll, points, closed]
        description: >-
          In a game, on the card of the person whose turn it is. The box may take the roll in hand, or a turn by its
          points alone, or it is closed to this roll.
      fill: { $ref: '#/definitions/Move', description: What the roll in hand would score here. }
      entry: { type: integer, description: 'In a game, the turn that filled the box, as `correct` takes it.' }
      upper: { type: integer, description: 'In the row of the bonus, the upper sum.' }
      threshold: { type: integer, description: 'The next threshold of the bonus, or the last if all are passed.' }
      ahead: { type: integer, description: "Until it is passed, the upper sum less the filled boxes' share of it, by their faces." }
      possible_points:
        $ref: '#/definitions/Integers'
        description: In the row of the extras, the amounts that so many filled boxes might have earned.
  CardColumns:
    description: A card's columns, each with a cell for every one of the rules' `rows`.
    type: array
    items: { required: [cells], properties: { cells: { type: array, items: { $ref: '#/definitions/CardCell' } } } }
  CardRules:
    allOf:
      - $ref: '#/definitions/RulesIdentity'
      - required: [kind, rolls, boxes, rounds, rows, in_words]
        properties:
          kind: { const: card }
          rolls: { type: integer }
          last_turn_rolls: { type: integer, description: Absent where it is as any other. }
          columns:
            description: Absent on a card of one column with no name.
            type: array
            items:
              allOf:
                - $ref: '#/definitions/Entry'
                - properties:
                    order: { enum: [down, up] }
                    times: { type: integer }
                    announce: { type: boolean }
                    by_hand: { type: boolean }
          spread:
            required: [high, low, text]
            properties: { high: { type: string }, low: { type: string }, times: { type: string }, text: { type: string } }
          counted_dice: { type: integer, description: Absent where every die counts. }
          boxes: { type: array, items: { $ref: '#/definitions/Box' }, description: 'Every box, column by column.' }
          rounds: { type: integer }
          rows: { type: array, items: { $ref: '#/definitions/CardRow' } }
          in_words: { type: array, items: { $ref: '#/definitions/Wordings' } }
          order: { enum: [down, up], description: Absent where any open box may be filled. }
          saved_throws: { type: boolean }
          bonus_throws: { type: integer }
          bonus:
            allOf:
              - $ref: '#/definitions/BonusStep'
              - properties: { steps: { type: array, items: { $ref: '#/definitions/BonusStep' } } }
          joker:
            required: [box, rule, extra]
            properties: { box: { type: string }, rule: { enum: [forced, free, none, any] }, extra: { type: integer } }
  Rank:
    allOf:
      - $ref: '#/definitions/Entry'
      - required: [match, tie_breaks, also, sweeps, ends_game]
        properties:
          match: { $ref: '#/definitions/Strings' }
          total: { $ref: '#/definitions/Total' }
          prize: { type: string }
          tie_breaks: { $ref: '#/definitions/Strings' }
          also: { $ref: '#/definitions/Strings' }
          sweeps: { $ref: '#/definitions/Strings' }
          ends_game: { type: boolean }
  Prize:
    allOf:
      - $ref: '#/definitions/Entry'
      - required: [count, champion, when_gone]
        properties:
          count: { type: integer }
          cost: { type: number }
          champion: { type: boolean }
          when_gone: { enum: [nothing, steal] }
  LadderRules:
    allOf:
      - $ref: '#/definitions/RulesIdentity'
      - required: [kind, ranks, prizes, currency, play, end, in_words, ranking_in_words]
        properties:
          kind: { const: ladder }
          ranks: { type: array, items: { $ref: '#/definitions/Rank' } }
          prizes: { type: array, items: { $ref: '#/definitions/Prize' } }
          currency: { type: string }
          final: { type: boolean, description: Whether it is played among the champions of other tables. }
          play: { required: [champion_roll, die_out], properties: { champion_roll: { type: string }, die_out: { type: string } } }
          end:
            required: [rounds, then, no_champion, challenge_lap]
            properties:
              until: { enum: [prizes-gone, prizes-and-champion, champion], description: Left out when it is the first. }
              rounds: { type: integer }
              then: { type: string }
              no_champion: { type: string }
              challenge_lap: { type: boolean }
          in_words: { type: array, items: { $ref: '#/definitions/Wordings' } }
          ranking_in_words: { type: array, items: { $ref: '#/definitions/Wordings' } }

  # The best card

  BestRequest:
    allOf:
      - $ref: '#/definitions/OfRules'
      - required: [rolls]
        properties:
          rolls: { $ref: '#/definitions/Text' }
          answers: { $ref: '#/definitions/Text' }
          only_wrong: { type: boolean }
          lines: { type: boolean, description: 'Asks for `lines` and `totals`, which cover every game.' }
          first: { type: integer, description: How many of the listed games to pass over. }
          count: { type: integer, description: How many to show; all unless given. }
  BestCard:
    required: [total, bonus, boxes]
    properties:
      total: { type: integer }
      bonus: { type: integer, description: Extra points included. }
      boxes:
        type: array
        items:
          required: [id, points, round, roll]
          properties: { id: { type: string }, points: { type: integer }, round: { type: integer }, roll: { type: string } }
  BestGame:
    description: Beyond `game` and `best`, only where answers were given.
    required: [game, best]
    properties:
      game: { type: integer }
      best: { $ref: '#/definitions/BestCard' }
      right: { type: boolean }
      line: { type: integer }
      answer: { $ref: '#/definitions/Integers' }
      faults:
        type: array
        items:
          required: [kind, code, reason]
          properties:
            kind: { enum: [missing, malformed, impossible, does-not-add-up, not-optimal] }
            code: { type: string }
            reason: { type: string }
  BestAnswer:
    required: [games, listed, shown, notes]
    properties:
      games: { type: integer }
      listed: { type: integer }
      shown: { type: array, items: { $ref: '#/definitions/BestGame' } }
      notes: { type: array, items: { $ref: '#/definitions/Fault' } }
      wrong: { type: integer }
      surplus_line: { type: integer }
      lines: { type: string, description: What `rollwise best` prints. }
      totals: { $ref: '#/definitions/Integers' }

  # Optimal play

  Position:
    description: A card, as `card` and `extra` or as the six keys after them. With none, the empty card.
    properties:
      card: { $ref: '#/definitions/Counts' }
      extra: { type: integer }
      open: { $ref: '#/definitions/Strings' }
      upper: { type: integer }
      columns:
        description: In place of `upper`, where the card has columns or a spread.
        type: array
        items:
          properties:
            upper: { type: integer }
            difference: { type: integer, description: 'The high box less the low one, until the spread is paid.' }
            factor: { type: integer, description: 'Until then, what the box that multiplies it holds.' }
      joker_scored: { type: boolean }
      scored: { $ref: '#/definitions/Strings' }
      banked: { type: integer }
      saved: { type: integer, description: Saved or bonus throws in hand; as at the start of a game unless given. }
  CardSums:
    required: [text, card, columns, upper, bonus, extra, total, full, spare_throws, takes_granted_throw]
    properties:
      text: { type: string, description: The card as a request gives it. }
      card: { $ref: '#/definitions/Counts' }
      columns: { $ref: '#/definitions/CardColumns' }
      next_box: { type: string, description: Where the order is fixed. }
      upper: { type: integer }
      bonus: { type: integer }
      extra: { type: integer }
      total: { type: integer }
      full: { type: boolean }
      saved: { type: integer, description: 'Throws in hand, under rules that have them.' }
      rolls: { type: integer, description: 'The throws of the next turn, under rules where the last differs.' }
      spare_throws: { type: integer, description: How many of those the next turn may spend. }
      takes_granted_throw: { type: boolean, description: Whether `advise` takes one more reroll than a turn has. }
  Opponent:
    properties:
      opponent:
        description: A card, or the total of a finished one.
        oneOf: [{ $ref: '#/definitions/Counts' }, { type: integer }]
      opponent_saved: { type: integer, description: The opponent's throws in hand. }
  Insisting:
    properties:
      exact: { type: boolean, description: 'Wait for exact values in a large game, or refuse if they cannot fit. Only `solve` waits unless this is false.' }
  Announced:
    properties:
      announced: { type: string, description: The box that was announced in this turn. }
      by_hand: { type: boolean, description: 'The last throw was of all the dice, and so may fill the announced column.' }
  ToWin:
    properties:
      to_win:
        type: boolean
        description: >-
          Play to win, on the most exact basis that takes a few seconds; while none does, for the mean. It needs an
          opponent, and `advise` with one does this anyway.
      level: { $ref: '#/definitions/Level', description: Put first the move that such a bot would make. }
  Basis: { enum: [exact, against-mean, estimate] }
  OnBasis:
    description: What chances of winning assume. Absent where there are none.
    properties: { basis: { $ref: '#/definitions/Basis' }, basis_text: { type: string, description: That in words. } }
  Chances: { type: array, items: { type: number }, description: 'Of winning, by seat. A tie is shared.' }
  Level: { enum: [beginner, casual, strong, perfect, champion] }
  AdviceRequest:
    allOf:
      - $ref: '#/definitions/OfRoll'
      - $ref: '#/definitions/Position'
      - $ref: '#/definitions/Opponent'
      - $ref: '#/definitions/ToWin'
      - $ref: '#/definitions/Insisting'
      - $ref: '#/definitions/Announced'
      - properties:
          rolls_left: { type: integer, description: All of the turn's own rerolls unless given. }
          bonus_spent: { type: boolean, description: This turn has had its bonus throw. }
          target: { type: integer }
          reasons: { type: boolean, description: Give each option its `reason`. }
          why: { type: boolean, description: 'Give each its `aims` and `bonus_chance` too, however long that takes.' }
          duel: { type: boolean, description: 'The opponent plays to win too, however long that takes to solve.' }
          for_mean: { enum: [opponent], description: 'The opponent plays for the mean, however long that takes to solve.' }
  Move:
    description: Either `keep`, or `box` with `points`. A first keep may come with a box to `announce` before it.
    properties:
      announce: { type: string }
      keep: { type: string }
      box: { type: string }
      points: { type: integer }
      extra: { type: integer }
  Option:
    allOf:
      - $ref: '#/definitions/Move'
      - required: [expected, loss]
        properties:
          expected: { type: number }
          loss: { type: number }
          chance: { type: number, description: 'Of the target, or of beating the opponent.' }
          reason: { type: string, description: 'Why the best option beats this one, or for the best, its nearest rival.' }
          aims:
            description: The boxes in which the turn may end, the likeliest first, with their mean points then.
            type: array
            items:
              required: [box, chance, points]
              properties: { box: { type: string }, chance: { type: number }, points: { type: number } }
          bonus_chance: { type: number }
  Advice:
    required: [roll, rolls_left, exact, options]
    properties:
      exact: { type: boolean, description: It is false where a network estimated the points. }
      error_margin: { type: number, description: How far off the difference between two moves may then be. }
      roll: { type: string }
      rolls_left: { type: integer }
      saved: { type: integer, description: 'Throws in hand, beside `rolls_left`.' }
      remark: { type: string, description: 'In words: whether the best move saves a throw or spends one.' }
      target: { type: integer }
      basis: { $ref: '#/definitions/Basis', description: What the chances against opponents assume. }
      basis_text: { type: string, description: That in words. }
      level: { $ref: '#/definitions/Level', description: Of the bot whose move is first. }
      options: { type: array, items: { $ref: '#/definitions/Option' } }
  Estimate:
    required: [rules, seconds, bytes, within_reach, first_round]
    properties:
      rules: { type: string }
      seconds: { type: number, description: 'About how long solving or learning takes; 0 if it has been done.' }
      bytes: { type: integer }
      within_reach: { type: boolean, description: Whether that fits in memory. }
      first_round: { type: integer, description: 'From which there are hints: this one, or past the last if never.' }
      exact: { type: boolean, description: Whether hints and bots go by exact values from here on. }
      warning: { type: string, description: All that in words; absent if the wait is short. }
  Solution:
    description: Beyond the first four keys, only with `distribution` or with `target`.
    required: [rules, expected, exact]
    properties:
      rules: { type: string }
      expected: { type: number }
      exact: { type: boolean, description: 'Otherwise `expected` is the measured mean of learned play.' }
      interval: { type: array, items: { type: number }, description: Its 95% confidence interval. }
      mean_spreads: { type: number }
      bonus_chance: { type: number }
      step_chances: { type: array, items: { type: number }, description: Of reaching each of the bonus's steps. }
      mean_extras: { type: number }
      boxes:
        type: array
        items:
          required: [id, mean, zeroed, rounds, hardly_matters]
          properties:
            id: { type: string }
            mean: { type: number }
            zeroed: { type: number }
            rounds: { $ref: '#/definitions/Integers', description: 'By these it is filled in 25%, 50% and 75% of games.' }
            hardly_matters: { type: boolean }
      skill: { type: number, description: 'From an empty card, the points by which perfect play beats the casual bot.' }
      skill_text: { type: string, description: 'That against the luck of one game, in words.' }
      sd: { type: number }
      median: { type: integer }
      percentiles:
        type: array
        items: { required: [percent, score], properties: { percent: { type: integer }, score: { type: integer } } }
      distribution:
        type: array
        items: { required: [score, chance], properties: { score: { type: integer }, chance: { type: number } } }
      target: { type: integer }
      chance: { type: number }
      chance_for_mean: { type: number }
      disagreements:
        type: array
        items:
          required: [roll, for_target, for_mean]
          properties:
            roll: { type: string }
            for_target: { $ref: '#/definitions/Option' }
            for_mean: { $ref: '#/definitions/Option' }
  Odds:
    required: [throws, outcomes]
    properties:
      throws: { type: integer }
      from: { type: string }
      outcomes:
        type: array
        items:
          required: [id, chance]
          properties:
            id: { type: string }
            chance: { type: number }
            count: { type: integer }
            of: { type: integer }
            keep: { type: string }

  # Games of either kind

  NewGame:
    allOf:
      - $ref: '#/definitions/OfRules'
      - properties:
          players:
            description: A list, or names as typed between commas or line ends.
            oneOf: [{ $ref: '#/definitions/Strings' }, { type: string }]
          bots: { $ref: '#/definitions/Strings' }
          level: { $ref: '#/definitions/Level', description: 'Of the bots of a card game, so it needs `bots`; perfect unless given.' }
          date: { type: string }
          table: { type: string }
          seed: { $ref: '#/definitions/Seed' }
          champions_only: { type: boolean }
          settles: { type: boolean, description: Its champion stands for the party's table of the same name. }
  OfRecord: { required: [record], properties: { record: { $ref: '#/definitions/Text' } } }
  History:
    description: What undo and redo need. Keep it beside the record and send it back unchanged; its content may change.
    type: object
    additionalProperties: true
  OfGame:
    allOf:
      - $ref: '#/definitions/OfRecord'
      - properties: { history: { $ref: '#/definitions/History' } }
  Likeness:
    description: How a copy of a game stands to another. Two that have `parted` each have moves that the other lacks.
    enum: [new, same, earlier, later, parted]
  OfMoves:
    required: [moves]
    properties:
      moves: { type: array, items: { anyOf: [{ $ref: '#/definitions/CardMove' }, { $ref: '#/definitions/TableMove' }] } }
  Mend:
    description: >-
      `correct` takes `entry` and `moves`. `insert` takes `moves`, and goes before `entry`, or else where the `player` was
      passed over, or else last. `remove` takes `entry`, `give` also a `player`, and `move` also a `box`. Either swaps
      with any entry that is there. `rename` takes `player` and `name`, `reorder` takes `players`, and `add` and `leave`
      a `player`. `end` stops the game early, and `resume` goes on with it.
    required: [kind]
    properties:
      kind: { enum: [correct, insert, remove, give, move, rename, reorder, add, leave, end, resume] }
      entry: { type: integer, description: "Its place in the state's `turns` or `moves`, from 0." }
      moves: { type: array, items: { anyOf: [{ $ref: '#/definitions/CardMove' }, { $ref: '#/definitions/TableMove' }] } }
      player: { type: string }
      shift:
        type: boolean
        description: >-
          For `insert`, `remove` and `give`: the later entries went to the wrong players too, and are dealt out again in
          turn, up to a skip or a bot's entry. Unless given, that is so at a table and not on a scorecard. Without it,
          `give` at a table exchanges the two players' throws of that round.
      box: { type: string }
      name: { type: string }
      players: { $ref: '#/definitions/Strings' }
  Change:
    description: Something done to a game.
    required: [action, entry, text]
    properties:
      action: { enum: [move, correction] }
      entry: { type: integer, description: "The first of the state's `turns` or `moves` that it touches." }
      text: { type: string, description: 'What it is, as in "Red: 9 in Threes".' }
      details: { type: array, items: { type: string }, description: 'What a mend changed, or a remark on a move.' }
      dropped: { type: array, items: { type: string }, description: 'Moves at a table, or an unfinished turn, that no longer stand.' }
      prizes:
        description: At a table, by how much each player's prizes have just changed.
        type: array
        items:
          required: [name, prize, count]
          properties: { name: { type: string }, prize: { type: string }, count: { type: integer } }
  Pledge:
    required: [text, first_throw]
    properties:
      text: { type: string, description: Hexadecimal digits. }
      first_throw: { type: integer, description: 'It counts from this throw of the game on; the first is 1.' }
  FairDice:
    description: The check of dice that a server threw. They are `sealed` until it reveals its secret.
    required: [verdict, text, seal, values]
    properties:
      verdict: { enum: [sealed, fair, unfair] }
      text: { type: string }
      seal: { $ref: '#/definitions/Pledge' }
      values: { type: array, items: { $ref: '#/definitions/Pledge' } }
  View:
    required: [record, history, date, screen_dice, source]
    properties:
      id: { type: string, description: Absent only from an older record that has had no move since. }
      record: { type: string, description: The text to store. }
      history: { $ref: '#/definitions/History' }
      date: { type: string, description: Empty when the record has none. }
      screen_dice: { type: boolean, description: Whether the engine throws the dice. }
      source: { $ref: '#/definitions/RulesSource' }
      change: { $ref: '#/definitions/Change', description: 'What this request did, or took back.' }
      undo: { $ref: '#/definitions/Change', description: What `undo` would take back. Absent when there is nothing. }
      redo: { $ref: '#/definitions/Change' }
      conflict:
        description: The entry that kept `mend` from changing the game, and why.
        required: [entry, text]
        properties: { entry: { type: integer }, text: { type: string } }
  CardView:
    allOf:
      - $ref: '#/definitions/View'
      - required: [rules, state]
        properties: { rules: { $ref: '#/definitions/CardRules' }, state: { $ref: '#/definitions/CardState' } }
  TableView:
    allOf:
      - $ref: '#/definitions/View'
      - required: [rules, state]
        properties: { rules: { $ref: '#/definitions/LadderRules' }, state: { $ref: '#/definitions/TableState' } }
  GameView: { oneOf: [{ $ref: '#/definitions/CardView' }, { $ref: '#/definitions/TableView' }] }

  # Card games

  CardMove:
    description: >-
      A throw, an announcement, a keep or a box. A keep after the turn's last throw claims a bonus throw. A box with no throw before it
      is a whole turn without dice, and needs its points; after a throw they are checked if given.
    oneOf:
      - required: [roll]
        properties:
          roll: { description: 'The whole hand, or true for the engine to throw.', oneOf: [{ type: string }, { const: true }] }
          final_only: { type: boolean, description: The turn's last hand; the throws before it were not noted. }
          throw: { type: integer, description: 'Of such a hand: the throw that it was, from 1.' }
      - { required: [announce], properties: { announce: { type: string } } }
      - { required: [keep], properties: { keep: { type: string } } }
      - required: [box]
        properties:
          box: { type: string }
          points: { type: integer }
          extra: { type: integer, description: 'Unless given, points without dice get the extra that they prove.' }
          throw: { type: integer, description: The throw on which the turn stopped. }
      - { required: [kind], properties: { kind: { enum: [skip, leaves, end] }, player: { type: string } } }
  CardPlayer:
    required: [name, bot, card, columns, upper, bonus, extra, total]
    properties:
      name: { type: string }
      bot: { type: boolean }
      left: { type: boolean }
      card: { $ref: '#/definitions/Counts' }
      columns: { $ref: '#/definitions/CardColumns' }
      upper: { type: integer }
      bonus: { type: integer }
      extra: { type: integer }
      total: { type: integer }
      saved: { type: integer, description: 'Throws in hand, where the rules have any.' }
      next_box: { type: string, description: Where the order is fixed. }
  Turn:
    allOf:
      - $ref: '#/definitions/Move'
      - required: [player, round, rolls, keeps]
        properties:
          player: { type: integer }
          round: { type: integer }
          throw: { type: integer, description: 'Where the throws were not noted, the one on which it stopped.' }
          rolls: { type: array, items: { type: string }, description: Empty when only the points were noted. }
          keeps: { $ref: '#/definitions/Strings' }
          announced: { type: string }
          final_only: { type: boolean }
          remark: { type: string, description: On points that look like a slip. }
  CardState:
    description: From `player` on, the keys describe the turn in play.
    required: [phase, over, players, turns]
    properties:
      fair_dice: { $ref: '#/definitions/FairDice' }
      phase: { enum: [first-throw, decision, reroll, over] }
      over: { type: boolean }
      level: { $ref: '#/definitions/Level', description: Where there are bots. }
      players: { type: array, items: { $ref: '#/definitions/CardPlayer' } }
      turns: { type: array, items: { $ref: '#/definitions/Turn' } }
      winners: { $ref: '#/definitions/Integers' }
      ended: { type: boolean, description: 'It was ended early, and so has no winners.' }
      result: { type: string, description: Who won and how. }
      won_at_once: { type: string, description: The box that the last turn's first throw won the game with. }
      player: { type: integer }
      round: { type: integer }
      throws_made: { type: integer }
      rolls: { type: integer, description: 'The throws of this turn, under rules where the last differs.' }
      rolls_left: { type: integer, description: Of the turn's own throws. }
      must_announce: { type: boolean, description: No dice may be thrown again until a box is announced. }
      rerolls:
        type: integer
        description: Only where the rules count throws, and so grant none. How many more may be made, those in hand included.
      kept: { type: string, description: 'The dice set aside for the coming throw, or for the one just made.' }
      roll: { type: string }
      fills: { type: array, items: { $ref: '#/definitions/Move' }, description: The boxes that the roll may take. }
      restriction:
        description: The rule that keeps this turn from some open boxes.
        required: [rule, box]
        properties:
          rule: { enum: [order, joker, announced, unannounced] }
          box: { type: string, description: 'The box that comes next, or makes the roll a joker, or was announced, or was not.' }
  Account:
    description: expected = par + luck - errors + other. Luck is null if no throw was noted, and errors if no roll was.
    required: [total, expected, par, luck, errors, other]
    properties:
      total: { type: number }
      expected: { type: number }
      par: { type: number }
      luck: { type: [number, 'null'] }
      errors: { type: [number, 'null'] }
      other: { type: number }
  Reason:
    description: One of the costliest mistakes. It has only `step` if the review was asked for no reasons.
    required: [step]
    properties:
      step: { type: integer }
      gain_now: { type: number }
      gain_later: { type: number }
      aim: { type: string }
      aim_chance: { type: number }
  Grade:
    description: How well somebody played, over the decisions that had a real choice. Absent if none had.
    required: [choices, loss, bots, text]
    properties:
      choices: { type: integer }
      loss: { type: number, description: The mean points lost on each. }
      bots:
        description: The same for each weak bot, on the same decisions.
        required: [beginner, casual, strong]
        properties: { beginner: { type: number }, casual: { type: number }, strong: { type: number } }
      level: { $ref: '#/definitions/Level', description: The nearest bot. Absent for fewer than five choices. }
      title: { type: string, description: The level in words. }
      text: { type: string, description: The losses in words. }
  PlayerReview:
    allOf:
      - $ref: '#/definitions/Account'
      - required: [name, costliest]
        properties:
          name: { type: string }
          percentile: { type: number }
          grade: { $ref: '#/definitions/Grade' }
          summary: { type: string, description: 'Luck against skill, in a sentence.' }
          costliest: { type: array, items: { $ref: '#/definitions/Reason' } }
          hindsight: { $ref: '#/definitions/BestCard' }
  Verdict: { enum: [best, good, for-the-win, inaccuracy, mistake, blunder] }
  Step:
    description: A throw and the move after it, or a turn without dice.
    required: [turn, player, round, throw, luck, other, expected_after_throw, expected]
    properties:
      turn: { type: integer }
      player: { type: integer }
      round: { type: integer }
      throw: { type: integer, description: From 1; 0 where the throws were not noted. }
      roll: { type: string }
      luck: { type: [number, 'null'] }
      other: { type: number }
      expected_after_throw: { type: number }
      expected: { type: number }
      move: { $ref: '#/definitions/Move' }
      win:
        description: The step in chances of winning. Luck and error are those of the step's player.
        required: [basis, chances, luck, error]
        properties:
          basis: { $ref: '#/definitions/Basis' }
          chances: { $ref: '#/definitions/Chances' }
          luck: { type: [number, 'null'] }
          error: { type: number }
  MatchReview:
    description: How a game of several players was won.
    required: [winners, start, players, bases]
    properties:
      winners: { $ref: '#/definitions/Integers', description: Empty until the game is over. }
      result: { type: string, description: 'Who won, in words.' }
      start: { $ref: '#/definitions/Chances', description: Before the first step that has `win`. Empty if none has. }
      players:
        description: By seat, the chance that a player's own throws brought and that their own moves gave away.
        type: array
        items: { required: [luck, errors], properties: { luck: { type: [number, 'null'] }, errors: { type: [number, 'null'] } } }
      bases:
        description: What the chances assume, from each of these rounds on.
        type: array
        items:
          required: [round, basis, basis_text]
          properties: { round: { type: integer }, basis: { $ref: '#/definitions/Basis' }, basis_text: { type: string } }
      deciding:
        description: The turning point, if the game had one.
        required: [step, cause, before, after, text]
        properties:
          step: { type: integer }
          cause: { enum: [dice, move, turn] }
          before: { type: number }
          after: { type: number }
          text: { type: string }
  Situation:
    description: A decision to make. `position`, `roll` and `rolls_left` are what `advise` reads.
    required: [round, roll, rolls_left, position]
    properties:
      round: { type: integer }
      roll: { type: string }
      rolls_left: { type: integer }
      threshold: { type: integer, description: 'As in a cell, for the position''s upper sum.' }
      position:
        allOf:
          - $ref: '#/definitions/Position'
          - $ref: '#/definitions/Announced'
          - properties: { bonus_spent: { type: boolean } }
  Puzzle:
    allOf:
      - $ref: '#/definitions/Situation'
      - required: [level, tempting]
        properties:
          level: { $ref: '#/definitions/Level' }
          tempting: { $ref: '#/definitions/Move', description: The wrong move that bots of the level most often make. }
  Judged:
    allOf:
      - $ref: '#/definitions/Situation'
      - required: [move, best, loss, verdict]
        properties:
          move: { $ref: '#/definitions/Move' }
          best: { $ref: '#/definitions/Move' }
          loss: { type: number }
          verdict: { $ref: '#/definitions/Verdict' }
          exact: { type: boolean, description: Only where it is false. }
          chance: { type: number }
          best_chance: { type: number }
          reason: { type: string, description: With any verdict but `best` and `good`. }
  Decision: { allOf: [{ $ref: '#/definitions/Step' }, { $ref: '#/definitions/Judged' }] }
  Habit:
    required: [kind, text, cost, count, game, example]
    properties:
      kind: { enum: [neglects-bonus, chases-bonus, stops-early, throws-on, spends-box, hoards-box, chases-box] }
      box: { type: string }
      text: { type: string }
      cost: { type: number, description: In points a game. }
      count: { type: integer, description: Of the mistakes that it accounts for. }
      game: { type: integer, description: The place in `history` of the game that has the example. }
      example: { $ref: '#/definitions/Judged' }
  Review:
    required: [rules, exact, finished, players, steps]
    properties:
      fair_dice: { $ref: '#/definitions/FairDice' }
      exact: { type: boolean, description: It is false where a network estimated some of the points. }
      error_margin: { type: number, description: An estimated loss that is smaller gets no verdict. }
      match: { $ref: '#/definitions/MatchReview' }
      rules: { type: string }
      finished: { type: boolean }
      players: { type: array, items: { $ref: '#/definitions/PlayerReview' } }
      steps: { type: array, items: { anyOf: [{ $ref: '#/definitions/Step' }, { $ref: '#/definitions/Decision' }] } }
      remarks: { $ref: '#/definitions/Strings' }
      percentile_left_out: { type: string, description: 'Why, in words.' }
  Trend:
    allOf:
      - $ref: '#/definitions/Account'
      - required: [name, rules, habits, history]
        properties:
          rules: { type: string, description: Their title. A player has a trend for each set of rules. }
          note: { type: string, description: Why the games are not in order of date. }
          name: { type: string }
          bot: { type: boolean }
          exact: { type: boolean, description: Only where it is false. }
          grade: { $ref: '#/definitions/Grade' }
          habits: { type: array, items: { $ref: '#/definitions/Habit' }, description: 'Up to three, the costliest first.' }
          history:
            type: array
            items:
              allOf:
                - $ref: '#/definitions/Account'
                - required: [file, finished, costliest]
                  properties:
                    file: { type: string }
                    finished: { type: boolean }
                    date: { type: string }
                    loss: { type: number, description: As in a grade. }
                    costliest: { type: array, items: { $ref: '#/definitions/Judged' } }

  StatsFile:
    required: [text]
    properties:
      text: { $ref: '#/definitions/Text' }
      rules: { $ref: '#/definitions/RulesSource', description: 'Of a sheet, which needs them. A record has its own.' }
      map:
        description: "What a sheet's unknown headings mean: a box, or player, date, game, extra, bonus, total or ignore."
        type: object
        additionalProperties: { type: string }
  Problem:
    required: [file, line, error, code]
    properties:
      file: { type: string }
      line: { type: integer }
      error: { type: string }
      code: { type: string }
      headings: { type: array, items: { type: string }, description: Those that need a `map`. }
      rules: { type: array, items: { type: string }, description: The shipped games that the sheet fits. }
  Arrivals:
    description: How many games were new, were in an earlier file too, and changed their copy in one.
    required: [new, known, changed]
    properties: { new: { type: integer }, known: { type: integer }, changed: { type: integer } }
  SheetAccount:
    description: How a sheet was read.
    allOf:
      - $ref: '#/definitions/Arrivals'
      - required: [file, games, cards, players, dates, headings, left_out, text]
        properties:
          file: { type: string }
          games: { type: integer }
          cards: { type: integer, description: Those that count. }
          players: { type: array, items: { type: string } }
          dates: { type: array, items: { type: string }, description: The first and the last. }
          headings:
            description: Those that are not known by name, each with its meaning as a `map` would give it.
            type: array
            items: { required: [heading, read_as], properties: { heading: { type: string }, read_as: { type: string } } }
          left_out: { type: array, items: { $ref: '#/definitions/Problem' }, description: Rows and columns that are no card. }
          text: { type: array, items: { type: string }, description: The same in a few sentences. }
  BoxMeans: { type: object, additionalProperties: { type: number } }
  Statistics:
    description: The keys of the rules are absent when no card was counted. A rate is absent where the rules lack the thing.
    required: [games, cards, players, head_to_head]
    properties:
      rules: { $ref: '#/definitions/CardRules' }
      title: { type: string, description: 'Of the rules, with a version where two have one name.' }
      records: { type: array, items: { type: string }, description: The names of the records that count here. }
      games: { type: integer }
      cards: { type: integer }
      players:
        description: The most wins first, then the highest mean.
        type: array
        items:
          required: [name, games, wins, ties, mean, best, worst, longest_streak, streak, boxes]
          properties:
            name: { type: string }
            games: { type: integer }
            wins: { type: integer }
            ties: { type: integer, description: First places shared. }
            mean: { type: [number, 'null'], description: 'Of the full cards, which a game that was won at once lacks.' }
            best: { type: [integer, 'null'] }
            worst: { type: [integer, 'null'] }
            longest_streak: { type: integer, description: Wins in a row. }
            streak: { type: integer, description: Up to the latest game. }
            bonus_rate: { type: number }
            all_alike_rate: { type: number, description: The share of cards that score the box for all dice alike. }
            boxes: { $ref: '#/definitions/BoxMeans', description: Empty where only totals are known. }
      head_to_head:
        description: For each pair who have met, the most games first. `first` has the higher mean in those games.
        type: array
        items:
          required: [first, second, games, wins, losses, ties, lead, more_than_chance]
          properties:
            first: { type: string }
            second: { type: string }
            games: { type: integer }
            wins: { type: integer }
            losses: { type: integer }
            ties: { type: integer }
            lead: { type: number, description: Points a game. }
            p_value: { type: number, description: How often equal players would differ so much. Absent below five games. }
            corrected_p_value: { type: number, description: "The same by Holm's method, which allows for the other pairs." }
            more_than_chance: { type: boolean, description: Whether that is below 0.05. }
      optimal:
        required: [mean, boxes]
        properties:
          mean: { type: number }
          bonus_rate: { type: number }
          all_alike_rate: { type: number }
          boxes: { $ref: '#/definitions/BoxMeans' }

  # Ladder games

  TableMove:
    required: [kind]
    properties:
      kind: { $ref: '#/definitions/TableMoveKind' }
      player: { type: string, description: The one whose turn it is unless given. }
      roll: { type: string, description: 'Of a `roll`. Without it, the engine throws.' }
  TableMoveKind: { enum: [roll, out, skip, leaves, joins, end] }
  Seat: { required: [seat, name], properties: { seat: { type: integer }, name: { type: string } } }
  RankedRoll:
    required: [roll, rank, matched, spare, spare_sum]
    properties:
      roll: { type: string }
      rank: { type: string }
      matched: { type: string }
      spare: { type: string }
      spare_sum: { type: integer }
  Claim: { allOf: [{ $ref: '#/definitions/Seat' }, { $ref: '#/definitions/RankedRoll' }] }
  Holder: { oneOf: [{ type: 'null' }, { allOf: [{ type: object }, { $ref: '#/definitions/Claim' }] }] }
  Comparison:
    required: [winner, reason, first, second]
    properties:
      winner: { enum: [first, second] }
      reason: { enum: [rank, tie, face, spare-sum, spare-high] }
      first: { $ref: '#/definitions/RankedRoll' }
      second: { $ref: '#/definitions/RankedRoll' }
  Award:
    required: [prize, cause, result, count]
    properties:
      prize: { type: string }
      cause: { enum: [rank, also, sweep] }
      result: { enum: [won, stolen, gone, by-hand] }
      count: { type: integer }
      from: { $ref: '#/definitions/Seat' }
  TitleChange:
    required: [change, before, holder]
    properties:
      change: { enum: [claimed, taken, fell-short, tied, improved, kept, replaced, passed] }
      before: { $ref: '#/definitions/Holder' }
      holder: { $ref: '#/definitions/Holder' }
      comparison: { $ref: '#/definitions/Comparison' }
  TablePhase: { enum: [main, last-round, last-lap, seeking-champion, challenge-lap, over] }
  Ruling:
    type: object
    required: [move, kind, awards, missed_turns]
    properties:
      move: { type: integer, description: From 1. }
      kind: { $ref: '#/definitions/TableMoveKind' }
      seat: { type: integer }
      name: { type: string }
      roll: { type: string }
      rank: { type: string }
      matched: { type: string }
      spare: { type: string }
      spare_sum: { type: integer }
      awards: { type: array, items: { $ref: '#/definitions/Award' } }
      title: { $ref: '#/definitions/TitleChange' }
      missed_turns: { type: array, items: { $ref: '#/definitions/Seat' } }
      new_phase: { $ref: '#/definitions/TablePhase' }
  Winnings:
    allOf:
      - $ref: '#/definitions/Seat'
      - { required: [prizes], properties: { prizes: { $ref: '#/definitions/Counts' }, cost: { type: number } } }
  TablePlayer:
    allOf:
      - $ref: '#/definitions/Winnings'
      - required: [present, misses_turn, bot]
        properties: { present: { type: boolean }, misses_turn: { type: boolean }, bot: { type: boolean } }
  TablePrize:
    description: Without `won` and `left` where the captain hands the prize out.
    allOf:
      - $ref: '#/definitions/Entry'
      - { required: [stock], properties: { stock: { type: integer }, won: { type: integer }, left: { type: integer } } }
  Ledger:
    required: [kind, rules, noted, over, phase, throws, turn, players, prizes, champion, last, story]
    properties:
      kind: { const: ladder }
      rules: { type: string }
      table: { type: string }
      date: { type: string }
      currency: { type: string }
      noted: { enum: [all, champions] }
      settles: { type: boolean }
      fair_dice: { $ref: '#/definitions/FairDice' }
      over: { type: boolean }
      phase: { $ref: '#/definitions/TablePhase' }
      ending: { enum: [prizes-gone, rounds-played, champion-found, ending-roll, time-called] }
      throws: { type: integer }
      round: { type: integer }
      turn: { oneOf: [{ type: 'null' }, { allOf: [{ type: object }, { $ref: '#/definitions/Seat' }] }] }
      players: { type: array, items: { $ref: '#/definitions/TablePlayer' } }
      prizes: { type: array, items: { $ref: '#/definitions/TablePrize' } }
      champion: { $ref: '#/definitions/Holder' }
      to_beat:
        required: [count, of, chance, ranks]
        properties:
          count: { type: integer }
          of: { type: integer }
          chance: { type: number }
          ranks:
            type: array
            items:
              required: [id, count, whole_rank, rolls]
              properties:
                id: { type: string }
                count: { type: integer }
                whole_rank: { type: boolean }
                rolls: { $ref: '#/definitions/Strings' }
      last: { oneOf: [{ type: 'null' }, { $ref: '#/definitions/Ruling' }] }
      story: { type: array, items: { $ref: '#/definitions/Ruling' } }
  TableState:
    allOf:
      - $ref: '#/definitions/Ledger'
      - { required: [moves], properties: { moves: { type: array, items: { $ref: '#/definitions/Ruling' } } } }
  EventReport:
    required: [kind, prizes, tables, players, final, csv]
    properties:
      kind: { const: event }
      costs_left_out: { type: string, description: Why costs are not added up. }
      prizes:
        type: array
        items:
          allOf:
            - $ref: '#/definitions/Entry'
            - required: [stock, won, by_hand, left]
              properties:
                stock: { type: integer }
                won: { type: integer }
                by_hand: { type: integer }
                left: { type: integer }
                stock_cost: { type: number }
                won_cost: { type: number }
      currency: { type: string }
      stock_cost: { type: number }
      won_cost: { type: number }
      tables:
        type: array
        items:
          allOf:
            - $ref: '#/definitions/Ledger'
            - required: [name]
              properties:
                name: { type: string }
                differs:
                  description: Where its rules are not the party's, apart from names and prices.
                  type: array
                  items: { enum: [ranking, prizes, play, end] }
      players:
        type: array
        items: { allOf: [{ $ref: '#/definitions/Winnings' }, { required: [table], properties: { table: { type: string } } }] }
      final:
        type: array
        items:
          allOf:
            - $ref: '#/definitions/RankedRoll'
            - required: [name, table, provisional]
              properties: { name: { type: string }, table: { type: string }, provisional: { type: boolean } }
      finals: { type: array, items: { $ref: '#/definitions/Ledger' }, description: Finals among the records; they are not tables. }
      final_rules: { $ref: '#/definitions/RulesSource', description: "For the final, with the party's ranking." }
      csv: { type: string }
      throws_left:
        description: >-
          What the slowest table still needs, by simulation from here: the mean and percentiles. Tables that note only
          champions are left out. Absent when no other table is still playing.
        required: [mean, p5, p50, p90, p95, p99]
        properties:
          mean: { type: number }
          p5: { type: number }
          p50: { type: number }
          p90: { type: number }
          p95: { type: number }
          p99: { type: number }

  # The planner. A simulated figure `x` has `x_error`, half the width of its 95% interval, beside it.

  PlanRequest:
    allOf:
      - $ref: '#/definitions/OfRules'
      - properties:
          players: { type: integer }
          tables: { type: integer }
          seconds_per_throw: { type: number }
          minutes: { type: number, description: Asks for a stock that lets every table finish in this time. }
          confidence: { type: number, description: 'With `minutes`: from 0 to 1.' }
  MeanLength:
    required: [mean_rolls, mean_minutes]
    properties:
      mean_rolls: { type: number }
      mean_rolls_error: { type: number }
      mean_minutes: { type: number }
      mean_minutes_error: { type: number }
  NoChampion: { required: [no_champion], properties: { no_champion: { type: number }, no_champion_error: { type: number } } }
  Spread:
    allOf:
      - $ref: '#/definitions/MeanLength'
      - required: [sd_rolls, sd_minutes, percentiles, distribution]
        properties:
          sd_rolls: { type: number }
          sd_rolls_error: { type: number }
          sd_minutes: { type: number }
          sd_minutes_error: { type: number }
          percentiles:
            type: array
            items:
              required: [percent, rolls, minutes]
              properties:
                percent: { type: integer }
                rolls: { type: number }
                rolls_error: { type: number }
                minutes: { type: number }
                minutes_error: { type: number }
          distribution:
            type: array
            items: { required: [rolls, chance], properties: { rolls: { type: integer }, chance: { type: number } } }
  Shopping:
    required: [stock, shopping]
    properties:
      stock: { $ref: '#/definitions/Integers' }
      shopping:
        type: array
        items:
          allOf:
            - $ref: '#/definitions/Entry'
            - required: [per_table, count]
              properties: { per_table: { type: integer }, count: { type: integer }, each: { type: number }, cost: { type: number } }
      cost: { type: number }
  StockOutlook:
    allOf:
      - $ref: '#/definitions/Shopping'
      - $ref: '#/definitions/MeanLength'
      - $ref: '#/definitions/NoChampion'
      - required: [in_time, enough_rolls, enough_minutes]
        properties:
          in_time: { type: number }
          in_time_error: { type: number }
          enough_rolls: { type: number }
          enough_rolls_error: { type: number }
          enough_minutes: { type: number }
          enough_minutes_error: { type: number }
  Recommendation:
    required: [minutes, confidence, rolls, fits, cautious, own]
    properties:
      minutes: { type: number }
      confidence: { type: number }
      rolls: { type: integer }
      fits: { type: boolean }
      cautious: { type: boolean }
      own: { $ref: '#/definitions/StockOutlook' }
      recommended: { $ref: '#/definitions/StockOutlook' }
      smallest: { $ref: '#/definitions/StockOutlook' }
      instead:
        description: When no stock fits, one that does if play waits for no champion, and lasts `rounds` if that is given.
        allOf: [{ $ref: '#/definitions/StockOutlook' }, { properties: { rounds: { type: integer } } }]
  Forecast:
    allOf:
      - $ref: '#/definitions/Spread'
      - $ref: '#/definitions/Shopping'
      - $ref: '#/definitions/NoChampion'
      - required: [rules, players, tables, seconds_per_throw, method, slowest, last_prize, seats]
        properties:
          rules: { type: string }
          players: { type: integer }
          tables: { type: integer }
          seconds_per_throw: { type: number }
          method: { enum: [exact, simulated] }
          slowest: { $ref: '#/definitions/Spread' }
          last_prize:
            type: array
            items: { required: [id, chance], properties: { id: { type: string }, chance: { type: number }, chance_error: { type: number } } }
          seats:
            type: array
            items:
              required: [ordinary, prizes]
              properties:
                ordinary: { type: number }
                ordinary_error: { type: number }
                champion: { type: number }
                champion_error: { type: number }
                prizes: { type: object, additionalProperties: { type: number } }
          currency: { type: string }
          simulated_games: { type: integer }
          seed: { type: integer }
          seed_text: { type: string }
          recommendation: { $ref: '#/definitions/Recommendation' }
