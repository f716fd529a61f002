#pragma once

#include <QDialog>
#include <QTimer>

#include <deque>
#include <filesystem>
#include <functional>

namespace yendor::test {

/// Answers modal dialogs, which hold up the key that opened them. Say beforehand what each is to be told.
/// The test fails if one comes unexpected, or if an expected one never comes.
class Dialogs {
public:
    Dialogs();
    ~Dialogs();
    Q_DISABLE_COPY_MOVE(Dialogs)

    void expect(std::function<void(QDialog&)> reply);
    /// Clicks the button whose text starts so.
    void expectQuestion(const QString& button);
    /// Types a path and presses Enter. With none, takes the file that is suggested.
    void expectFileDialog(const std::filesystem::path& path = {});
    void expectAndEscape();

    /// The text of the last question.
    const QString& asked() const { return asked_; }

private:
    void answer();

    std::deque<std::function<void(QDialog&)>> replies_;
    QString asked_;
    QTimer glance_;
};

} // namespace yendor::test
