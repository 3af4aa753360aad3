"""The trainer's drills, as questions and answers in plain lines."""
