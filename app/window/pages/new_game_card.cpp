#include "app/window/pages/new_game_card.h"

#include "app/window/pages/page_layout.h"
#include "app/window/pages/role_picker.h"
#include "editor/base/qt_text.h"
#include "editor/document/pack_questions.h"
#include "editor/frame/entry_list.h"
#include "engine/store/disk.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace yendor {
namespace {

constexpr const char* packSetting = "start/pack"; ///< A built-in pack's name, or another's path.
constexpr const char* nameSetting = "start/name";

constexpr int longestIntroduction = 400;
constexpr int longestPackName = 32;

QListWidgetItem* entryFor(const PackListing& pack) {
    auto* entry = new QListWidgetItem(titleOf(pack.about));
    entry->setData(detailRole, translated(printable(pack.about.billing)));
    entry->setData(noteRole, nameText(pack.name).left(longestPackName));
    const QString file = pathText(pack.path);
    entry->setToolTip(plainToolTip(
        pack.about.version.empty() ? file : tr("Version %1").arg(toQt(pack.about.version)) + '\n' + file));
    return entry;
}

} // namespace

NewGameCard::NewGameCard(Shelf shelf, std::optional<std::uint64_t> seed)
    : shelf_(std::move(shelf)), list_(makeEntryList("packs", tr("Packs"))),
      introduction_(wrappedLabel("introduction", theme::font(12), theme::muted)), roles_(new RolePicker),
      name_(new QLineEdit), seed_(new QLineEdit), practice_(new QCheckBox(tr("&Practice, with undo"))),
      problem_(wrappedLabel("newProblem", theme::font(), theme::red)),
      news_(wrappedLabel("newNews", theme::font(12), theme::text)),
      begin_(theme::button("begin", tr("Begin"), true)), edit_(theme::button("editPack", tr("&Edit"), false)),
      remove_(theme::button("removePack", tr("Re&move"), false)),
      toScenarios_(theme::button("toScenarios", tr("Its scenarios"), true)) {
    QScrollArea* const about = scrolling(introduction_, tr("About the pack"));
    fillSpareHeight(list_, 90);
    fillSpareHeight(about, 46);
    theme::mostHeight(about, 92);
    practice_->setObjectName("practice");
    practice_->setMinimumWidth(1);
    practice_->setToolTip(tr("Take turns back, for no score"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(begin_, 1);
    buttons->addWidget(edit_);
    buttons->addWidget(remove_);

    QVBoxLayout* card = makeCard(tr("New game"), this);
    card->addWidget(list_, 3);
    card->addWidget(about, 1);
    card->addWidget(roles_);
    card->addLayout(makeFields(seed));
    card->addWidget(practice_);
    card->addWidget(problem_);
    card->addWidget(news_);
    card->addWidget(toScenarios_);
    card->addLayout(buttons);
    problem_->hide();
    news_->hide();
    setFocusProxy(list_);

    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        explainChosen();
        Q_EMIT packChosen();
    });
    connect(list_, &QListWidget::itemDoubleClicked, this, &NewGameCard::enter);
    connect(toScenarios_, &QPushButton::clicked, this, &NewGameCard::scenariosAsked);
    connect(begin_, &QPushButton::clicked, this, &NewGameCard::beginAsked);
    connect(edit_, &QPushButton::clicked, this, &NewGameCard::editAsked);
    connect(remove_, &QPushButton::clicked, this, &NewGameCard::removeChosen);
    connect(seed_, &QLineEdit::textChanged, this, &NewGameCard::checkSeed);
}

QLayout* NewGameCard::makeFields(std::optional<std::uint64_t> seed) {
    name_->setObjectName("name");
    name_->setMaxLength(longestName);
    name_->setPlaceholderText(toQt(defaultHeroName));
    name_->setText(QSettings().value(nameSetting).toString());
    seed_->setObjectName("seed");
    seed_->setPlaceholderText(tr("random"));
    if (seed)
        seed_->setText(QString::number(*seed));
    auto* fields = new QHBoxLayout;
    for (const auto& [title, field] : {std::pair(tr("Name"), name_), std::pair(tr("Seed"), seed_)}) {
        field->setAccessibleName(title);
        fields->addWidget(theme::label(title, theme::font(12), theme::muted));
        fields->addWidget(field, 1);
    }
    return fields;
}

void NewGameCard::list() {
    const std::filesystem::path last =
        chosen() != nullptr ? chosen()->path : toPath(QSettings().value(packSetting).toString());
    const QSignalBlocker quietly(list_);
    list_->clear();
    packs_ = shelf_.packs().list();
    // The built-in packs that have a billing head the list, in their order.
    for (auto place = packs_.begin(), pack = place; pack != packs_.end(); ++pack) {
        if (!pack->about.billing.empty() && shelf_.packs().builtIn().holds(pack->path))
            std::rotate(place++, pack, pack + 1);
    }
    if (packs_.empty())
        complain(tr("No packs were found. Install or build Yendor again to get them back."));
    for (const PackListing& pack : packs_)
        list_->addItem(entryFor(pack));
    const auto same = std::ranges::find_if(
        packs_, [&](const PackListing& pack) { return pack.path == last || pack.name == last; });
    list_->setCurrentRow(same == packs_.end() ? 0 : static_cast<int>(same - packs_.begin()));
    explainChosen();
    Q_EMIT listed();
}

const PackListing* NewGameCard::chosen() const {
    return chosenOf(packs_, list_);
}

bool NewGameCard::choose(const std::filesystem::path& pack) {
    const auto same = std::ranges::find(packs_, pack, &PackListing::path);
    if (same != packs_.end())
        list_->setCurrentRow(static_cast<int>(same - packs_.begin()));
    return same != packs_.end();
}

void NewGameCard::enter() {
    if (!toScenarios_->isHidden())
        Q_EMIT scenariosAsked();
    else if (chosen() != nullptr)
        Q_EMIT beginAsked();
}

void NewGameCard::explainChosen() {
    const PackListing* pack = chosen();
    const QString text = pack != nullptr ? translated(pack->about.introduction).simplified() : QString();
    introduction_->setText(abridged(text, longestIntroduction));
    roles_->present(pack != nullptr ? pack->path : "");
    begin_->setEnabled(pack != nullptr);
    edit_->setEnabled(pack != nullptr);
    remove_->setVisible(pack != nullptr && !shelf_.packs().builtIn().holds(pack->path));
    toScenarios_->setVisible(pack != nullptr && !pack->scenarios.empty());
    setDefault(isDefault_);
}

void NewGameCard::setDefault(bool isDefault) {
    isDefault_ = isDefault;
    const bool scenarios = !toScenarios_->isHidden();
    const bool toDungeon = !scenarios || begin_->hasFocus();
    markDefault(begin_, scenarios ? tr("Dungeon") : tr("Begin"), isDefault && toDungeon);
    markDefault(toScenarios_, tr("Its scenarios"), isDefault && !toDungeon);
}

void NewGameCard::removeChosen() {
    const std::filesystem::path path = chosen()->path;
    try {
        const std::optional<std::filesystem::path> kept = shelf_.packs().forget(path);
        sayAloud(news_, kept ? tr("Removed from the list. Its file is now %1.").arg(toQt(shown(*kept)))
                             : tr("Removed from the list. Its file is still %1.").arg(toQt(shown(path))));
    } catch (const Error& error) {
        complain(translated(error.what()));
    }
    list();
    list_->setFocus();
}

bool NewGameCard::checkSeed() {
    const QString typed = seed_->text().trimmed();
    const bool good = typed.isEmpty() || parseNumber<std::uint64_t>(typed.toStdString());
    complain(good ? QString()
                  : tr("A seed is a whole number from 0 to %1. Leave it empty for a random one.")
                        .arg(std::numeric_limits<quint64>::max()));
    return good;
}

std::optional<NewGame> NewGameCard::form(std::optional<std::uint64_t> seed) {
    if (!seed && !checkSeed()) {
        seed_->setFocus();
        return std::nullopt;
    }
    if (!seed)
        seed = parseNumber<std::uint64_t>(seed_->text().trimmed().toStdString());
    NewGame start{.seed = seed.value_or(randomSeed())};
    if (const QString name = name_->text().simplified(); !name.isEmpty())
        start.heroName = printable(name.toStdString());
    return start;
}

GameMarks NewGameCard::marks() const {
    return practice_->isChecked() ? GameMarks{GameMark::Practice} : GameMarks{};
}

void NewGameCard::remember(const std::filesystem::path& pack, const std::string& heroName) const {
    QSettings settings;
    if (!pack.empty())
        settings.setValue(packSetting, pathText(shelf_.packs().builtIn().holds(pack) ? pack.stem() : pack));
    settings.setValue(nameSetting, heroName == defaultHeroName ? QString() : toQt(heroName));
}

bool NewGameCard::hasBeenUsed() {
    return QSettings().contains(packSetting);
}

void NewGameCard::complain(const QString& problem) {
    sayAloud(problem_, problem);
}

} // namespace yendor
