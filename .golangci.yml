version: "2"
run:
  tests: true
  allow-serial-runners: true
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [adjutant]
linters:
  default: standard
  enable: [depguard, errorlint, forbidigo, gochecknoglobals, gochecknoinits, gocognit, modernize, nolintlint, revive, unconvert, unparam]
  settings:
    gocognit:
      min-complexity: 30
    forbidigo:
      forbid:
        - pattern: ^time\.(Now|Since|Until)$
          msg: rules and commands take the time from their order
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        pure-rules:
          files: ["**/rules/**", "!$test"]
          deny:
            - {pkg: adjutant/store, desc: imports run one way}
            - {pkg: adjutant/commands, desc: imports run one way}
            - {pkg: adjutant/bot, desc: imports run one way}
            - {pkg: math/rand, desc: every die comes from rules/dice}
            - {pkg: net/http, desc: rules are pure}
            - {pkg: os, desc: rules are pure}
        battle-engine:
          files: ["**/rules/battle/**", "**/rules/turn/**", "!$test"]
          deny:
            - {pkg: adjutant/rules/unit, desc: the engine knows no particular game}
            - {pkg: adjutant/rules/force, desc: the engine knows no particular game}
            - {pkg: adjutant/rules/combat, desc: the engine knows no particular game}
            - {pkg: adjutant/rules/hex, desc: the engine knows no particular game}
            - {pkg: adjutant/rules/fielded, desc: the engine knows no particular game}
        store:
          files: ["**/store/**", "!$test"]
          deny:
            - {pkg: adjutant/commands, desc: imports run one way}
            - {pkg: adjutant/bot, desc: imports run one way}
        commands:
          files: ["**/commands/**", "!$test"]
          deny:
            - {pkg: adjutant/bot, desc: imports run one way}
        features:
          files: ["**/commands/*/*.go"]
          deny:
            - {pkg: adjutant/commands/campaign, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/forces, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/characters, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/economy, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/contracts, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/downtime, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/cups, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/battles, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/battletech, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/missions, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/roleplay, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/panel, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/minis, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/mechd20, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/centurion, desc: only the dispatcher imports a feature}
            - {pkg: adjutant/commands/skirmishes, desc: only the dispatcher imports a feature}
        game:
          files: ["**/commands/game/**"]
          deny:
            - {pkg: adjutant/commands/slash, desc: game knows no command or reply}
        sql:
          files: ["!**/store/**", "!$test"]
          deny:
            - {pkg: database/sql, desc: only store speaks SQL}
            - {pkg: modernc.org/sqlite, desc: only store speaks SQL}
        discord:
          files: ["!**/bot/discord/**"]
          deny:
            - {pkg: github.com/bwmarrin/discordgo, desc: only bot/discord knows Discord}
        cron:
          files: ["!**/bot/clock/**"]
          deny:
            - {pkg: github.com/robfig/cron, desc: only bot/clock knows cron}
  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        path: ^(bot|cmd|store)/|_test\.go$
      # Embedded data is decoded once and never changed; test flags belong to go test.
      - linters: [gochecknoglobals]
        source: sync\.OnceValues?\(|flag\.(Bool|Int|String)\(
