#pragma once

#include "editor/levels/pen.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;

namespace yendor {

class PaletteModel;

/// All that the open pack has to draw with, as tiles, or as a list of what a search finds.
class Palette : public QWidget {
    Q_OBJECT

public:
    Palette(OpenLevel& level, Pen& pen);

    void focusSearch();

Q_SIGNALS:
    /// The user has finished here, and will want the map.
    void done();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refill(bool anyway);
    void showInk();
    void choose(const QModelIndex& index);

    OpenLevel* level_;
    Pen* pen_;
    QLineEdit* search_;
    QLabel* caption_;
    QListView* view_;
    PaletteModel* model_;
    std::shared_ptr<const Pack> listed_;
};

} // namespace yendor
