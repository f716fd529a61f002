#include "app/window/frame/pack_watch.h"

#include "app/window/main_window.h"
#include "editor/base/qt_text.h"
#include "editor/saves/saves_workspace.h"

#include <QCryptographicHash>
#include <QSettings>
#include <QVersionNumber>

namespace yendor {

namespace {

constexpr const char* newerPackTopic = "newerPack";

struct NewerPack {
    QString title;
    std::size_t differences = 0;
    QString fingerprint; ///< Tells this offer from a later one.
};

/// A pack that was edited with no change to its version counts as newer.
std::optional<NewerPack> newerPackThan(const Pack& played, const Shelf& shelf) {
    const std::shared_ptr<const Pack> installed = shelf.installedPack(played.about.id);
    const auto versionOf = [](const Pack& pack) {
        return QVersionNumber::fromString(toQt(pack.about.version));
    };
    if (!installed || versionOf(*installed) < versionOf(played))
        return std::nullopt;
    const std::vector<Difference> differences = differencesInPlay(played, *installed);
    if (differences.empty())
        return std::nullopt;
    // It is kept in the settings, and qHash differs from one launch to the next.
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Difference& difference : differences)
        hash.addData(QByteArray::fromStdString(difference.name + difference.place.column + difference.after));
    return NewerPack{translatedName(installed->about.title), differences.size(),
                     QString::fromLatin1(hash.result().toHex())};
}

} // namespace

PackWatch::PackWatch(MainWindow& window, Shelf shelf)
    : QObject(&window), window_(&window), shelf_(std::move(shelf)) {
    connect(&window.play(), &PlayWorkspace::gameChanged, this, &PackWatch::check);
    connect(&window.play(), &Workspace::detailChanged, this, [this] {
        if (const Session* const session = window_->play().session();
            session != nullptr && session->view().status() != Status::Playing)
            window_->notices().withdraw(newerPackTopic);
    });
}

void PackWatch::check() {
    window_->notices().withdraw(newerPackTopic);
    worker_.cancel();
    const Session* const session = window_->play().session();
    if (session == nullptr || !session->resumed() || session->view().status() != Status::Playing ||
        session->marks().has(GameMark::Repacked) || session->marks().has(GameMark::Playtest))
        return;
    const QString setting =
        "saves/keptPack/" + QString::fromLatin1(toQt(session->id()).toUtf8().toPercentEncoding());
    const auto offer = [this, setting](const std::optional<NewerPack>& newer) {
        if (!newer || QSettings().value(setting) == newer->fingerprint)
            return;
        const auto review = [this] {
            window_->notices().withdraw(newerPackTopic);
            if (const Session* const open = window_->play().session()) {
                window_->inspect(open->path());
                window_->saves().offerInstalledPack(open->path());
            }
        };
        const auto decline = [this, setting, fingerprint = newer->fingerprint] {
            QSettings().setValue(setting, fingerprint);
            window_->notices().withdraw(newerPackTopic);
        };
        window_->notices().post(
            newerPackTopic,
            {Notice::Kind::News,
             tr("A newer version of %1 is installed, with %2. This game goes on under its own.")
                 .arg(newer->title,
                      trn("%n difference", "%n differences", static_cast<qint64>(newer->differences))),
             {{"reviewPack", tr("See the &differences…"), review},
              {"keepPack", tr("&Keep to this one"), decline}}});
    };
    worker_.run([shelf = shelf_, pack = session->sharedPack()](
                    const std::stop_token&) { return newerPackThan(*pack, shelf); },
                offer);
}

} // namespace yendor
