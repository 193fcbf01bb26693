struck.later: "I've dropped {name}'s. {name} reads again in a moment."
reads_later: We'll come back to {name}.
step.Reorder: changing the order
step.Reorder.seat: moving {name}'s turn
refused.has_read: "{name} has read already."
refused.last_to_read: Only {name} is left to read.
not_read: I don't have it, so please read it once more.
