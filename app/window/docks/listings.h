#pragma once

#include "app/window/docks/row_list.h"
#include "engine/bot/deductions.h"
#include "engine/input/prompt.h"
#include "engine/input/recall/recall.h"

/// What the docks list, worked out from what the hero knows.

namespace yendor {

ListRow headingRow(const QString& text);

/// An Item prompt picks out those that will do. An unknown item that is most likely one kind says so. In a
/// game with a list of equipment, what is in use comes first.
std::vector<ListRow> packRows(const HeroView& view, const Prompt& prompt, const Deductions& deductions);
/// What lies and is written in the hero's cell, under a heading. A click on a thing is the key to pick up.
void addUnderfootRows(std::vector<ListRow>& rows, const HeroView& view, const Prompt& prompt);
/// Each unknown item in the pack, with all that it can still be.
std::vector<ListRow> oddsRows(const HeroView& view, const Deductions& deductions);
/// Hostile monsters, others, then things, each nearest first; then gates.
/// One that has been seen to hit hard enough to kill the hero within two rounds says so.
std::vector<ListRow> inViewRows(const HeroView& view, const Recall& recall);
/// By class: what is known, what is tried or nicknamed, and what is left.
std::vector<ListRow> discoveryRows(const HeroView& view, const Deductions& deductions);
std::vector<ListRow> choiceRows(const Prompt& prompt);

} // namespace yendor
