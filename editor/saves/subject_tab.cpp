#include "editor/saves/subject_tab.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/frame/panels.h"
#include "editor/frame/sort_menu.h"
#include "editor/saves/open_save.h"
#include "editor/saves/text_table.h"
#include "engine/inspect/meddling.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>

namespace yendor {
namespace {

std::string textOf(const Subject& subject, const std::string& column) {
    const Fact* const fact = subject.fact(column);
    return column.empty() ? subject.name : fact != nullptr ? fact->text : "";
}

bool isTelling(const Fact* fact) {
    return fact != nullptr && !fact->text.empty() && !fact->dormant;
}

QString titleOf(const std::string& column) {
    if (column == "hit points")
        return tr("HP");
    return translated(capitalized(column == "identified" ? "known" : column));
}

} // namespace

SubjectTab::SubjectTab(OpenSave& save, const QString& name, const QString& title, std::vector<Topic> topics,
                       std::vector<std::string> columns, QString advice)
    : save_(&save), topics_(std::move(topics)), columns_(std::move(columns)), advice_(std::move(advice)),
      facts_(new FactList(name + "Facts", tr("Facts: %1").arg(title))),
      refusal_(theme::label("", theme::font(12), theme::red)) {
    QVBoxLayout* const column = columnIn(this);
    setFocusProxy(facts_);
    if (!columns_.empty()) {
        table_ = new TextTable(name + "Table", title);
        column->addWidget(table_, 1);
        setFocusProxy(table_);
        connect(table_, &TextTable::chosen, this,
                [this](int row) { save_->select(rows_[static_cast<std::size_t>(row)].key); });
        const auto sortBy = [this](int section) {
            const std::string by = shownColumns_[static_cast<std::size_t>(section)];
            descending_ = std::exchange(sortedBy_, by) == by && !descending_;
            refresh();
        };
        connect(table_->horizontalHeader(), &QHeaderView::sectionClicked, this, sortBy);
        offerSorting(*table_, sortBy);
    }
    column->addWidget(facts_, 1);
    column->addWidget(refusal_);
    refusal_->setObjectName(name + "Refusal");
    refusal_->setWordWrap(true);
    theme::pad(refusal_, {theme::margin, 6, theme::margin, 8});
    refusal_->hide();
    connect(facts_, &FactList::typed, this, &SubjectTab::apply);
    connect(save_, &OpenSave::typingMustEnd, this, [this](bool& valid) {
        if (const auto typing = facts_->takeTyping())
            valid = apply(typing->first, typing->second) && valid;
    });
    connect(save_, &OpenSave::changed, this, &SubjectTab::refresh);
    connect(save_, &OpenSave::selected, this, &SubjectTab::showSelection);
}

void SubjectTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SubjectTab::refresh() {
    if (!isVisible())
        return;
    refusal_->hide();
    rows_.clear();
    for (const Topic topic : topics_)
        std::ranges::copy_if(save_->dossier().subjects, std::back_inserter(rows_),
                             [&](const Subject& subject) { return subject.key.topic == topic; });
    if (table_ != nullptr)
        fillTable();
    showSelection();
}

void SubjectTab::fillTable() {
    if (const std::optional<std::string>& by = sortedBy_) {
        std::ranges::sort(rows_, {}, [&](const Subject& subject) {
            const std::string text = textOf(subject, *by);
            return std::tuple(parseNumber<int>(text), lowered(text), subject.key);
        });
        if (descending_)
            std::ranges::reverse(rows_);
    }
    shownColumns_ = {""};
    QStringList headers{tr("Name")};
    for (const std::string& column : columns_) {
        if (std::ranges::any_of(rows_, [&](const Subject& row) { return isTelling(row.fact(column)); })) {
            shownColumns_.push_back(column);
            headers << titleOf(column);
        }
    }
    const auto cellAt = [this](int row, int column) {
        const Subject& subject = rows_[static_cast<std::size_t>(row)];
        const std::string text = textOf(subject, shownColumns_[static_cast<std::size_t>(column)]);
        return TableText{
            translated(printable(text)), column == 0 || text != "no" ? theme::text : theme::muted,
            column > 0 && parseNumber<int>(text), column == 0 ? subject.glyph : 0, subject.color};
    };
    table_->present(headers, static_cast<int>(rows_.size()), cellAt, advice_);
    table_->fitColumns(0);
}

void SubjectTab::showSelection() {
    if (!isVisible())
        return;
    if (table_ == nullptr) {
        std::vector<FactLine> lines;
        for (const Subject& subject : rows_)
            std::ranges::move(linesOf(subject), std::back_inserter(lines));
        facts_->setLines(std::move(lines));
        return;
    }
    const auto chosen = std::ranges::find(rows_, save_->selection(), &Subject::key);
    const bool any = chosen != rows_.end();
    facts_->setLines(any ? linesOf(*chosen) : std::vector<FactLine>());
    facts_->setVisible(any);
    table_->mark(any ? static_cast<int>(chosen - rows_.begin()) : -1);
}

std::vector<FactLine> SubjectTab::linesOf(const Subject& subject) const {
    constexpr WordSet<Topic> changeable{Topic::Hero, Topic::Pursuer, Topic::Monster, Topic::Item};
    std::vector<FactLine> lines{headingLine(translatedName(subject.name))};
    for (const bool minor : {false, true}) {
        for (const Fact& fact : subject.facts) {
            const bool editable = save_->editing() && fact.editable && changeable.has(subject.key.topic);
            if (fact.minor == minor && (editable || isTelling(&fact)))
                lines.push_back(
                    {.label = translatedName(capitalized(fact.name)),
                     .value = editable ? toQt(printable(fact.text)) : translated(printable(fact.text)),
                     .color = minor ? theme::muted : theme::text,
                     .key = subject.key,
                     .fact = editable ? fact.name : ""});
        }
    }
    return lines;
}

bool SubjectTab::apply(const FactLine& line, const QString& text) {
    if (!save_->editing() || !line.key || text == line.value)
        return true;
    try {
        save_->edit(withFact(save_->game(), *line.key, line.fact, text.toStdString()));
        return true;
    } catch (const Error& error) {
        refusal_->setText(tr("%1 cannot be “%2”: %3.").arg(line.label, text, translated(error.what())));
        refusal_->show();
        announce(this, refusal_->text());
        return false;
    }
}

} // namespace yendor
