#pragma once

#include "editor/language/translation.h"

#include <QWidget>

#include <functional>
#include <map>

namespace yendor {

/// Something that the user should know, with what they can do about it.
struct Notice {
    enum class Kind : std::uint8_t { News, Warning, Failure };
    struct Answer {
        QString name; ///< The button's `objectName`.
        QString text;
        std::function<void()> act = {}; ///< With none, the button only takes the notice down.
    };

    Kind kind = Kind::News;
    QString text;
    std::vector<Answer> answers = {{"dismiss", tr("&OK")}};
};

/// Bars across the top of the window. They wait to be answered, and hold nothing up meanwhile.
class NoticeBoard : public QWidget {
    Q_OBJECT

public:
    NoticeBoard();

    /// Takes the place of any notice on the same topic, which is also the `objectName` of its text.
    void post(const QString& topic, const Notice& notice);
    void withdraw(const QString& topic);
    bool shows(const QString& topic) const { return posted_.contains(topic); }

Q_SIGNALS:
    /// A button that has the keyboard is going.
    void keyboardFreed();

private:
    struct Posted {
        QString text;
        QWidget* bar;
    };

    std::map<QString, Posted> posted_;
};

} // namespace yendor
