#pragma once

#include "app/window/row_list.h"
#include "engine/input/keymap.h"

#include <QLabel>

class QMenu;

/// The keys that are in force, as the play view shows them.
namespace yendor {

std::vector<ListRow> keyRows(const Keymap& keymap);
void addShortcutRows(std::vector<ListRow>& rows, const QMenu& menu);

/// As many of the most useful keys as the status bar has room for.
class KeyHints : public QLabel {
public:
    /// It follows the keymap as the user changes it.
    explicit KeyHints(const Keymap& keymap);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {1, QLabel::minimumSizeHint().height()}; }

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void gather();
    void fit();

    const Keymap* keymap_;
    QStringList hints_;
};

} // namespace yendor
