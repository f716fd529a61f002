#pragma once

#include "app/window/help/manual.h"

#include <QWidget>

#include <functional>

class QLineEdit;
class QPushButton;

namespace yendor {

class HelpPage;

/// The manual, with a search and a way back.
class HelpPanel : public QWidget {
    Q_OBJECT

public:
    /// Adds to a page's Markdown whatever only the window knows.
    using Complete = std::function<QString(const QString& page, const QString& markdown)>;

    explicit HelpPanel(Complete complete);

    /// Shows a page, or a heading of one, and forgets the way back.
    void start(const QString& address);
    const QString& page() const { return page_; }

protected:
    bool event(QEvent* event) override;

private:
    /// Somewhere that the reader has been: an address, or with none the results of a search.
    struct Stop {
        QString address;
        QString search = {};
        int scroll = -1; ///< Unset until it is left.
    };

    void follow(const QString& address);
    void seek(const QString& typed);
    void go(Stop stop);
    void goBack();
    void present();

    Manual manual_;
    Complete complete_;
    std::vector<Stop> trail_;
    QString page_;
    QPushButton* back_;
    QLineEdit* search_;
    HelpPage* view_;
};

} // namespace yendor
