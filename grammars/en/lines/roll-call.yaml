ask.everyone: Everyone?
ask.everyone.in_full: Is everyone ready?
still_waiting: I'll wait.
seal_dropped: I have not kept what {names} handed in.
has_called: I have {name} already.
waiting_for: We're waiting for {names}.
waiting_for.some: We're waiting for {count} more, out of {names}.
step.Call: the last call
step.Call.seat: "{name}'s call"
step.Seal: the sealed words
step.Seal.seat: what {name} handed in
step.TakeBackCall: the wait
step.CallEveryone: the start of the readings
step.Unseal: taking back those words
