ui.job.stop: Stop
ui.job.busy: The referee is still at work on something else. Wait for it, or stop it.
ui.job.lost: The referee was restarted before it had finished. Please ask for it again.
ui.job.failed: The referee could not finish that. Your games are safe.
