#pragma once

#include <QWidget>

class QPushButton;
class QTabBar;

namespace yendor {

/// The strip under the menus: the tabs, a line about what is open, and the Playtest button.
class HeaderBar : public QWidget {
public:
    HeaderBar();

    QTabBar& tabs() const { return *tabs_; }
    QPushButton& playtestButton() const { return *playtest_; }
    const QString& detail() const;
    void setDetail(const QString& text);

private:
    class Detail;

    QTabBar* tabs_;
    Detail* detail_;
    QPushButton* playtest_;
};

} // namespace yendor
