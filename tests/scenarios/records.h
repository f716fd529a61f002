#pragma once

#include "tests/support/stage.h"

#include <set>

/// Monsters in the notation of an Imoria file: `cmove 00020000`, or `attacks ghoul: 1 3 2-1d6|15 4 2d4`.
/// A *code* is one bit or number of that notation, as a `proves` line names it: "cmove 00020000", "attack
/// 14".
namespace yendor::test {

/// Whether a line gives a part of a record, or is `bestiary none`.
bool isRecord(const Line& line);

/// The stage with those of some lines applied, in order. Throws Error.
Stage withRecords(Stage stage, const std::vector<Line>& lines);

/// Clears a bit from the lines, or puts the plainest other number in place of a type or a description.
void eraseCode(std::vector<Line>& lines, std::string_view code);

/// Every code that Imoria's guide to monsters gives a meaning.
const std::set<std::string>& documentedCodes();
/// The same, read from that guide's text.
std::set<std::string> codesIn(const std::string& document);

} // namespace yendor::test
