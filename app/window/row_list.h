#pragma once

#include "engine/content/actions.h"
#include "engine/content/values.h"

#include <QAbstractScrollArea>

#include <optional>

namespace yendor {

enum class Emphasis : std::uint8_t { Plain, Offered, Dimmed, Heading };

/// One line of a list. Any part may be blank, and all of its text is plain.
struct ListRow {
    QString key = {};
    char32_t glyph = 0;
    Color color = {};
    QString text = {};
    QString note = {};
    Emphasis emphasis = Emphasis::Plain;
    char32_t answer = 0;               ///< The key that a click on it stands for.
    std::optional<Point> cell = {};    ///< Where it is on the map.
    std::optional<Action> action = {}; ///< A click asks for this first, and any key answers it.

    bool operator==(const ListRow&) const = default;
};

/// The body of a dock: it scrolls with the wheel, but leaves the keyboard to the game.
class ScrollingPanel : public QAbstractScrollArea {
public:
    ScrollingPanel();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

/// Rows close up before they scroll, so that a full pack fits a small window.
class RowList : public ScrollingPanel {
    Q_OBJECT

public:
    void setRows(std::vector<ListRow> rows);
    const std::vector<ListRow>& rows() const { return rows_; }
    /// Null if the pointer is on none.
    const ListRow* hoveredRow() const;
    /// In the viewport.
    QRect rectOf(std::size_t row) const;
    void scrollPages(int pages);
    void scrollToTop();

Q_SIGNALS:
    void answered(char32_t key);
    void ordered(yendor::Action action, char32_t key);
    void hoverChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void fitRows();
    void movePointer(std::optional<QPoint> position);
    void paintRow(QPainter& painter, const ListRow& row, QRect box) const;

    std::vector<ListRow> rows_;
    std::optional<QPoint> pointer_;
    int rowHeight_ = 1;
    int keyWidth_ = 0;
};

} // namespace yendor
