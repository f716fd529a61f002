#include "tests/window/dialogs.h"

#include "editor/base/qt_text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>

namespace yendor::test {

Dialogs::Dialogs() {
    // Queued, since a timer does not fire again while a reply waits on the next dialog.
    QObject::connect(&glance_, &QTimer::timeout, &glance_, [this] { answer(); }, Qt::QueuedConnection);
    glance_.start(5);
}

Dialogs::~Dialogs() {
    if (!replies_.empty() && !QTest::currentTestFailed())
        QTest::qFail("An expected dialog never came", __FILE__, __LINE__);
}

void Dialogs::answer() {
    auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || dialog->objectName() == "waiting" || dialog->property("answered").toBool())
        return;
    dialog->setProperty("answered", true);
    if (const auto* const box = qobject_cast<QMessageBox*>(dialog))
        asked_ = box->text();
    if (replies_.empty()) {
        dialog->reject();
        QFAIL(qPrintable("An unexpected dialog came: " + dialog->windowTitle() + ' ' + asked_));
    }
    const auto reply = std::move(replies_.front());
    replies_.pop_front();
    reply(*dialog);
    if (dialog->isVisible()) {
        dialog->reject();
        QFAIL(qPrintable("The reply did not close a dialog: " + dialog->windowTitle()));
    }
}

void Dialogs::expect(std::function<void(QDialog&)> reply) {
    replies_.push_back(std::move(reply));
}

void Dialogs::expectQuestion(const QString& button) {
    expect([button](const QDialog& dialog) {
        for (QAbstractButton* each : dialog.findChildren<QAbstractButton*>()) {
            if (each->text().remove('&').startsWith(button))
                return QTest::mouseClick(each, Qt::LeftButton);
        }
    });
}

void Dialogs::expectFileDialog(const std::filesystem::path& path) {
    expect([path](const QDialog& dialog) {
        auto* const name = dialog.findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(name != nullptr);
        name->setFocus();
        if (!path.empty())
            name->setText(pathText(path));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Dialogs::expectAndEscape() {
    expect([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
}

} // namespace yendor::test
