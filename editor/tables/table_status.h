#pragma once

#include "editor/frame/panels.h"

namespace yendor {

class SheetView;

/// The line below a table: its counts, the next undo, and the current cell's hint, problem or fault.
class TableStatus : public StatusLine {
    Q_OBJECT

public:
    TableStatus();

    void describe(const SheetView& view);
};

} // namespace yendor
