#pragma once

#include <QWidget>

#include <filesystem>

class QLabel;
class QLineEdit;

namespace yendor {

/// Says why the game cannot be saved, and offers another try and another place.
class SaveBar : public QWidget {
    Q_OBJECT

public:
    SaveBar();

    /// Shows the bar, or with no failure hides it.
    void present(const std::string& failure, const std::filesystem::path& save);
    /// Says what came of the last try.
    void advise(const QString& advice);
    /// Does what Enter should, given where the focus is.
    void confirm();

Q_SIGNALS:
    void retryAsked();
    void moveAsked(const std::filesystem::path& path);

private:
    void askToMove();

    QLabel* failure_;
    QLabel* advice_;
    QLineEdit* place_;
};

} // namespace yendor
