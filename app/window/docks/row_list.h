#pragma once

#include "app/window/docks/scrolling_panel.h"
#include "engine/content/actions.h"
#include "engine/play/narrator.h"

#include <functional>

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
    ItemId item = {};                  ///< The thing that it is, which has a menu and details.
    Tone noteTone = Tone::Plain;
    bool prose = false;  ///< Its text wraps, in the note's tone, and it has no other part.
    QString typing = {}; ///< What a click on it types.

    bool isActive() const { return answer != 0 || cell || action || item || !typing.isEmpty(); }
    bool operator==(const ListRow&) const = default;
};

/// A row as a screen reader says it.
QString spokenText(const ListRow& row);

/// Rows close up before they scroll, so that a full pack fits a small window.
class RowList : public ScrollingPanel {
    Q_OBJECT

public:
    RowList();

    void setRows(std::vector<ListRow> rows);
    const std::vector<ListRow>& rows() const { return rows_; }
    /// Gives the tooltip of a row that is a thing, as plain text.
    void setDescriber(std::function<QString(ItemId)> describe) { describe_ = std::move(describe); }
    /// Picks out the first row of a cell, and scrolls to it.
    void pickOut(std::optional<Point> cell);
    std::optional<std::size_t> pickedRow() const { return picked_; }

    /// The one that Enter would act on, while the list has the keyboard.
    std::optional<std::size_t> currentRow() const;
    /// That one, or else the one under the pointer; null if there is neither.
    const ListRow* pointedRow() const;
    /// In the viewport.
    QRect rectOf(std::size_t row) const;
    /// As a click would. A right click and Enter ask for the row's menu, if it has one.
    void activate(std::size_t row, bool forMenu = false);
    void scrollPages(int pages);
    void scrollToTop();

Q_SIGNALS:
    /// `box` is where the row is on the screen.
    void activated(const yendor::ListRow& row, QRect box, bool forMenu);
    void pointedRowChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void fitRows();
    std::optional<std::size_t> hoveredRow() const;
    void movePointer(std::optional<QPoint> position);
    void moveTo(std::ptrdiff_t row);
    void reveal(std::size_t row);
    QString tipFor(const ListRow& row) const;
    void paintGround(QPainter& painter, std::size_t index) const;
    void paintRow(QPainter& painter, const ListRow& row, QRect box) const;

    std::vector<ListRow> rows_;
    std::vector<int> tops_{0}; ///< Of each row, and then the bottom of the last.
    std::function<QString(ItemId)> describe_;
    std::optional<QPoint> pointer_;
    std::optional<std::size_t> picked_;
    std::size_t current_ = 0;
    int rowHeight_ = 1;
    int keyWidth_ = 0;
};

} // namespace yendor
