#pragma once

#include "editor/document/pack_document.h"

#include <QWidget>

namespace yendor {

/// The open pack's problems. A double click, or Enter, goes to the cell.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(PackDocument& document);
};

} // namespace yendor
