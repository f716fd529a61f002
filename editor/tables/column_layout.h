#pragma once

#include "editor/tables/sheet_model.h"

#include <set>

class QHeaderView;

namespace yendor {

/// Which of a sheet's columns are shown, and how wide. The user's choices are remembered for each table, and
/// for each class of items.
class ColumnLayout : public QObject {
    Q_OBJECT

public:
    ColumnLayout(const SheetModel& sheet, QHeaderView& header);

    std::vector<int> shown() const;
    /// The name cannot be hidden, nor any column of a single table.
    bool canHide(int column) const;
    void choose(int column, bool visible);
    /// Shows a column for now, without remembering it.
    void reveal(int column);
    void forgetChoices();
    /// Shares a width among the columns. Those with long texts give and take the difference.
    void fitInto(int width);

private:
    struct Need {
        int least = 0;
        int most = 0;
    };

    ClassId chosenClass() const;
    ClassId itemClass() const;
    QString settingsGroup() const;
    QString settingFor(int column, const char* what) const;
    bool noteUsedFields();
    bool showsByDefault(int column) const;
    Need needOf(int column) const;
    void startOver();
    void lay();

    const SheetModel* sheet_;
    QHeaderView* header_;
    ClassId class_;
    ClassId chosen_;
    std::set<const Column*> used_; ///< By some item of the class.
    std::set<int> revealed_;
    QList<Need> needs_; ///< By column; nothing for a hidden one.
    int linesMeasured_ = 0;
    int width_ = 0;
    bool fitting_ = false;
};

} // namespace yendor
