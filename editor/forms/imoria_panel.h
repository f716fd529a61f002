#pragma once

#include "editor/forms/field.h"

namespace yendor::form {

/// A monster's CMOVE, SPELL, CDEFENSE and attack string, with a named control for each bit. Each is a view of
/// other cells, so an edit on either side shows on the other.
class ImoriaPanel : public QWidget {
public:
    /// `ids` is as for a Field.
    ImoriaPanel(PackDocument& document, const std::vector<int>& ids);

    /// Shows it only for a pack of Imoria's kind. The first time, it makes its fields and appends them, for
    /// their owner to refresh.
    void suitPack(std::vector<Field*>& fields);

private:
    PackDocument* document_;
    const std::vector<int>* ids_;
};

} // namespace yendor::form
