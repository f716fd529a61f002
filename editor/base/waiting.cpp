#include "editor/base/waiting.h"

#include "editor/language/translation.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QThreadPool>
#include <QTimer>

#include <future>

namespace yendor {
namespace {

using namespace std::chrono_literals;

constexpr auto unnoticedWait = 200ms;
constexpr auto glance = 15ms;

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
    const auto task = std::make_shared<std::packaged_task<void()>>(std::move(job));
    std::future<void> ended = task->get_future();
    // A job that was given up must not hold up the next, and the pool waits for both as the program ends.
    QThreadPool::globalInstance()->reserveThread();
    QThreadPool::globalInstance()->startOnReservedThread([task] { (*task)(); });
    if (ended.wait_for(unnoticedWait) != std::future_status::ready) {
        WaitingDialog dialog(parent, doing, cancel);
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, &dialog, [&] {
            if (ended.wait_for(0s) == std::future_status::ready)
                dialog.accept();
        });
        timer.start(glance);
        if (dialog.exec() == QDialog::Rejected && cancel == Cancel::Offered)
            return false;
    }
    ended.get();
    return true;
}

} // namespace yendor
