#pragma once

#include "engine/formats/remark.h"

/// Writes Imoria's monsters.dat, and says what that loses.
namespace yendor {

/// A pack's monsters, in the order of their rows, as Imoria's monsters.dat. Each line of a monster's
/// `file_record` is written as it stands for as long as it is true.
std::string imoriaFileText(const Pack& pack);

/// A warning, at its line of that text, for all that the text leaves out or changes, colours and naming
/// aside, and for all that Imoria's own program would read wrongly.
std::vector<Remark> imoriaFileLosses(const Pack& pack);

} // namespace yendor
