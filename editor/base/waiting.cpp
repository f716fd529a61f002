#include "editor/base/waiting.h"

#include "editor/language/translation.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include <future>

namespace yendor {
namespace {

using namespace std::chrono_literals;

constexpr auto unnoticedWait = 200ms;
constexpr auto glance = 15ms;

/// A job that was given up. The application owns it, and so waits for it as the program ends.
class Straggler : public QObject {
public:
    explicit Straggler(std::future<void> job) : QObject(QCoreApplication::instance()), job_(std::move(job)) {}

private:
    std::future<void> job_;
};

class WaitingDialog : public QDialog {
public:
    WaitingDialog(QWidget* parent, const QString& doing, Cancel cancel) : QDialog(parent), cancel_(cancel) {
        setObjectName("waiting");
        setWindowTitle("Yendor");
        // Another window could otherwise close this one in the middle of the work.
        setWindowModality(Qt::ApplicationModal);
        theme::leastWidth(this, 340);
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        bar->setAccessibleName(doing);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
        column->setSpacing(12);
        column->addWidget(theme::label(doing, theme::font(), theme::text));
        column->addWidget(bar);
        if (cancel == Cancel::Offered) {
            QPushButton* button = theme::button("cancelWaiting", tr("Cancel"), false);
            connect(button, &QPushButton::clicked, this, &QDialog::reject);
            column->addWidget(button, 0, Qt::AlignRight);
        }
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (cancel_ == Cancel::Offered)
            QDialog::keyPressEvent(event);
    }

private:
    Cancel cancel_;
};

} // namespace

bool waitForJob(QWidget* parent, const QString& doing, Cancel cancel, std::function<void()> job) {
    std::future<void> ended =
        std::async(std::launch::async, [job = std::move(job)]() mutable { std::exchange(job, nullptr)(); });
    if (ended.wait_for(unnoticedWait) != std::future_status::ready) {
        WaitingDialog dialog(parent, doing, cancel);
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, &dialog, [&] {
            if (ended.wait_for(0s) == std::future_status::ready)
                dialog.accept();
        });
        timer.start(glance);
        if (dialog.exec() == QDialog::Rejected && cancel == Cancel::Offered) {
            new Straggler(std::move(ended));
            return false;
        }
    }
    ended.get();
    return true;
}

} // namespace yendor
