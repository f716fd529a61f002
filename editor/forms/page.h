#pragma once

#include "editor/forms/field.h"

class QVBoxLayout;

namespace yendor::form {

class GlyphTile;
class ImoriaPanel;

/// The heading and fields of one table, or one field of a single table. It is made once, for any rows.
class Page : public QWidget {
public:
    /// `ids` name at least one row that exists. `only` may be null.
    Page(PackDocument& document, const TableSchema& table, const Column* only, std::vector<int> ids);

    const std::vector<int>& ids() const { return ids_; }
    const std::vector<Field*>& fields() const { return fields_; }

    /// Takes effect at the next refresh.
    void setIds(std::vector<int> ids) { ids_ = std::move(ids); }
    void refresh();
    /// Those of the row as a whole. Each field shows its own.
    void showRowProblems();
    /// Puts a widget below the leading fields.
    void holdInsight(QWidget* insight);

private:
    QLayout* makeHeading();
    void addFields(QVBoxLayout& layout);
    Field* makeField(const Column& column, Field::Role role);
    void refreshHeading();

    PackDocument* document_;
    const TableSchema* table_;
    const Column* only_;
    std::vector<int> ids_;
    std::vector<Field*> fields_;
    Field* name_ = nullptr;
    GlyphTile* tile_;
    QLabel* title_;
    QLabel* summary_;
    QLabel* problems_;
    QVBoxLayout* insight_;
    ImoriaPanel* imoria_ = nullptr; ///< Only monsters have one.
};

} // namespace yendor::form
