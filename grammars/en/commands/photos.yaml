# A picture is no command, so this part has lines only.

commands: {}
