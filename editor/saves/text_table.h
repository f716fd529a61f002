#pragma once

#include "editor/theme/theme.h"

#include <QTableView>

namespace yendor {

struct TableText {
    QString text;
    theme::Paint color = theme::text;
    bool number = false;
    char32_t glyph = 0; ///< Drawn before the text.
    Color glyphColor = {};
};

/// A table of plain text that cannot be edited. It asks only for the cells that it shows.
class TextTable : public QTableView {
    Q_OBJECT

public:
    using Cells = std::function<TableText(int row, int column)>;

    TextTable(const QString& name, const QString& spokenName);

    /// `advice` is shown if there are no rows. The scroll position is kept.
    void present(const QStringList& headers, int rows, Cells cells, const QString& advice = {});
    /// Makes a row current without `chosen`; -1 for none.
    void mark(int row);
    /// Gives each column the width of its first rows, and all that is left to one.
    void fitColumns(std::optional<int> stretched);

Q_SIGNALS:
    /// By the user.
    void chosen(int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    class Model;

    Model* model_;
    QString advice_;
    bool quiet_ = false;
};

} // namespace yendor
