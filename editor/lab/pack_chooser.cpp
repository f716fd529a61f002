#include "editor/lab/pack_chooser.h"

#include "editor/base/qt_text.h"
#include "editor/transfer/file_questions.h"

#include <QAbstractItemView>
#include <QFileDialog>

namespace yendor {

PackChooser::PackChooser(const QString& name, PackDocument& document, const PackKeeper& keeper, Source usual)
    : document_(&document), keeper_(&keeper), usual_(usual) {
    setObjectName(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    connect(this, &QComboBox::activated, this, &PackChooser::take);
}

void PackChooser::add(const QString& text, Entry entry) {
    addItem(text);
    entries_.push_back(std::move(entry));
}

/// Before the last entry, which asks for a file.
void PackChooser::addFile(const std::filesystem::path& file) {
    if (const Entry entry{Source::File, file}; std::ranges::count(entries_, entry) == 0) {
        insertItem(count() - 1, fileNameText(file));
        entries_.insert(entries_.end() - 1, entry);
    }
}

void PackChooser::refresh(std::span<const PackListing> files) {
    clear();
    entries_.clear();
    if (document_->isModified()) {
        add(tr("With my edits"), {Source::Edited});
        add(tr("As saved"), {Source::Saved});
    } else if (document_->isOpen()) {
        add(tr("%1 (open)").arg(keeper_->name()), {Source::Edited});
    }
    for (const PackListing& pack : files)
        add(nameText(pack.name), {Source::File, pack.path});
    add(tr("Another file…"), {Source::Browse});
    if (wanted_ && wanted_->source == Source::File)
        addFile(wanted_->file);
    select();
}

void PackChooser::select() {
    auto found = std::ranges::find(entries_, wanted_.value_or(Entry{usual_}));
    if (found == entries_.end() && usual_ == Source::Saved) {
        // With no edits to compare, the likeliest baseline is the pack that this one was copied from.
        const std::vector<PackListing> builtIn = keeper_->packs().builtIn().list();
        const auto model = std::ranges::find_if(builtIn, [&](const PackListing& pack) {
            return document_->pack().about.title.find(pack.about.title) != std::string::npos;
        });
        found = model != builtIn.end() ? std::ranges::find(entries_, model->path, &Entry::file)
                                       : std::ranges::find(entries_, Source::File, &Entry::source);
    }
    setCurrentIndex(found != entries_.end() ? static_cast<int>(found - entries_.begin()) : 0);
}

void PackChooser::chooseUsual() {
    wanted_.reset();
    select();
}

void PackChooser::take(int index) {
    const Entry entry = entries_[static_cast<std::size_t>(index)];
    if (entry.source != Source::Browse) {
        wanted_ = entry;
    } else if (const QString file = QFileDialog::getOpenFileName(this, tr("Choose a pack"), transferFolder(),
                                                                 tr("Packs (*.ypack);;All files (*)"));
               !file.isEmpty()) {
        wanted_ = Entry{Source::File, toPath(file)};
        addFile(toPath(file));
    }
    select();
    Q_EMIT chosen();
}

sim::Variant PackChooser::variant() const {
    const Entry& entry = entries_.at(static_cast<std::size_t>(currentIndex()));
    switch (entry.source) {
    case Source::Edited:
        return {document_->isModified() ? QT_TR_NOOP("with my edits") : keeper_->name().toStdString(),
                document_->sharedPack()};
    case Source::Saved: return {QT_TR_NOOP("as saved"), document_->saved()};
    case Source::File: return {currentText().toStdString(), std::make_shared<Pack>(readPackFile(entry.file))};
    case Source::Browse: break;
    }
    fail("Choose a pack first.");
}

} // namespace yendor
