#pragma once

#include "engine/input/prompt.h"

/// The questions that the game itself asks in the middle of a turn.
namespace yendor {

/// Of kind None if no question is open.
Prompt promptFor(const QuestionView& question, const Pack& pack);

Command commandFor(const QuestionView& question, const Answer& answer);

/// What Escape answers.
Command declining(const QuestionView& question);

} // namespace yendor
