#pragma once

#include <QWidget>

class QMenu;
class QTabBar;

namespace yendor {

/// The user's own choices, which hold in every pack and every window, a page for each subject.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Appearance, Play, Keys };

    SettingsPanel();

    void showPage(Page page);

private:
    QTabBar* tabs_;
};

/// The entries that change the size of text and the theme.
void addAppearanceEntries(QMenu& menu);

} // namespace yendor
