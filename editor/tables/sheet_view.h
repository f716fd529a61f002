#pragma once

#include "editor/tables/sheet_edits.h"

#include <QTableView>

#include <map>

namespace yendor {

class CellEditor;
class ColumnLayout;

/// Shows a sheet, keeps the user's place in it, and edits its cells.
class SheetView : public QTableView {
    Q_OBJECT

public:
    /// Takes the sheet.
    explicit SheetView(SheetModel* sheet);

    SheetModel& sheet() const { return *sheet_; }
    ColumnLayout& columns() const { return *columns_; }
    CellEditor& editor() const { return *editor_; }

    Place place() const { return sheet_->placeAt(currentIndex()); }
    /// Every line and every shown column that has a selected cell, or else the current cell.
    SheetBlock selectedBlock() const;
    /// All that is shown from the selection's first cell, rightwards and down.
    SheetBlock blockFromSelection() const;
    /// The selected cells that are shown, the current one first.
    std::vector<Place> selectedPlaces() const;
    /// The keys of the selected lines, the current one first.
    std::vector<int> selectedKeys() const;
    /// The keys of the lines in view, the current one first if it is among them.
    std::vector<int> visibleKeys() const;
    /// Whether the selection means rows more than cells: it is of names or glyphs, or of whole lines.
    bool standsForRows() const;
    /// Selects these rows in the current column, and makes the first of them current.
    void selectKeys(std::span<const int> keys);
    /// Makes a cell current. A selection that holds it is kept.
    void goTo(const QModelIndex& at);

    /// Edits the current cell, and that column of every selected line. A flag is switched.
    void editCurrent();
    /// The same, starting from another text. False if there is no cell that a line of text can edit.
    bool editCurrentAs(const QString& text);
    /// The same, starting from nothing.
    void eraseCurrent();
    /// The same with the cell's picker, or its list of choices.
    void pickCurrent();
    /// Ascending, then descending, then the pack's order.
    void cycleSort(int column);

Q_SIGNALS:
    /// The current cell or the selection is new.
    void placeChanged();
    /// Other lines may be in view.
    void viewportChanged();
    /// The current cell is too much for one line of text.
    void formWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void keyboardSearch(const QString& keys) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    void currentChanged(const QModelIndex& now, const QModelIndex& before) override;
    void selectionChanged(const QItemSelection& added, const QItemSelection& removed) override;
    QModelIndex indexAt(const QPoint& point) const override;

private:
    /// The user's place, by keys.
    struct Bookmark {
        std::optional<int> key;
        int line = 0;
        int column = -1;
        int scroll = 0;
        std::map<std::pair<int, int>, std::vector<int>> selected; ///< By first and last column.
    };

    void markPlace();
    void restorePlace();
    bool isHeading(int line) const;
    /// The nearest line from here that has cells.
    QModelIndex usableIndex(int line, int column) const;
    QItemSelection selectionOf(std::span<const int> keys, int left, int right) const;
    std::vector<Place> editedPlaces() const;
    void setEdited(const std::vector<Place>& places, const std::string& text);
    bool hitsTick(QPoint point) const;
    void notePlace();
    void placeEditor();
    QString advice() const;

    SheetModel* sheet_;
    CellEditor* editor_;
    ColumnLayout* columns_ = nullptr;
    Bookmark bookmark_;
    bool restoring_ = false;
};

} // namespace yendor
