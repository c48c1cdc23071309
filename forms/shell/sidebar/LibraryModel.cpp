#include "forms/shell/sidebar/LibraryModel.h"

#include "forms/common/Controls.h"
#include "forms/common/DocumentText.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"
#include "rules/set/BuiltInRules.h"

namespace vaward {

LibraryModel::LibraryModel(Library &library, QObject *parent) : QAbstractListModel(parent), m_library(library)
{
    connect(&library, &Library::changed, this, &LibraryModel::refresh);
    connect(&library, &Library::reloaded, this, &LibraryModel::reload);
    reload();
}

int LibraryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant LibraryModel::data(const QModelIndex &index, int role) const
{
    const Row row = rowAt(index);
    const Listing *listing = listingAt(index);
    if (role == Qt::ToolTipRole)
        return listing ? toolTipOf(*listing) : traitsOf(row.kind).newText();
    if (role == Qt::AccessibleDescriptionRole)
        return listing ? summaryOf(*listing) : traitsOf(row.kind).newText();
    if (role != Qt::DisplayRole)
        return {};
    if (listing)
        return shownName(*listing);
    return row.type == Row::Type::Heading ? traitsOf(row.kind).plural() : traitsOf(row.kind).newText();
}

const Listing *LibraryModel::listingAt(const QModelIndex &index) const
{
    const Row row = rowAt(index);
    return row.type == Row::Type::Document ? &m_sections[size_t(row.kind)].listings[row.place] : nullptr;
}

QModelIndex LibraryModel::indexOf(const DocumentId &id) const
{
    const auto found = std::ranges::find_if(m_rows, [&](const Row &row) {
        return row.type == Row::Type::Document && m_sections[size_t(row.kind)].listings[row.place].id == id;
    });
    return found == m_rows.end() ? QModelIndex() : index(int(found - m_rows.begin()));
}

QString LibraryModel::remarkAt(const QModelIndex &index) const
{
    if (const Listing *listing = listingAt(index)) {
        if (findById(m_unsaved, listing->id))
            return markOf(Level::Warning);
        return listing->kind == DocumentKind::Game ? traitsOf(listing->kind).numberText(listing->number)
                                                   : QString();
    }
    const Section &section = m_sections[size_t(rowAt(index).kind)];
    return section.folded && m_words.isEmpty() ? QString::number(section.listings.size()) + " ▸" : QString();
}

void LibraryModel::search(const QString &text)
{
    m_words = searchKey(text).simplified().split(' ', Qt::SkipEmptyParts);
    beginResetModel();
    arrangeRows();
}

void LibraryModel::toggleFolded(DocumentKind kind)
{
    beginResetModel();
    m_sections[size_t(kind)].folded = !m_sections[size_t(kind)].folded;
    arrangeRows();
}

void LibraryModel::setUnsaved(const QList<Listing> &listings)
{
    if (std::exchange(m_unsaved, listings) != listings)
        reload();
}

void LibraryModel::reload()
{
    beginResetModel();
    for (const DocumentKind kind : allDocumentKinds)
        m_sections[size_t(kind)].listings = m_library.list(kind);
    QList<Listing> builtIn;
    for (const SharedRules &rules : allBuiltInRules())
        builtIn.append(listingOf(rules));
    QList<Listing> &ruleSets = m_sections[size_t(DocumentKind::Rules)].listings;
    ruleSets = builtIn + ruleSets;
    for (const Listing &listing : std::as_const(m_unsaved))
        insert(listing);
    arrangeRows();
}

void LibraryModel::refresh(const DocumentId &id)
{
    const std::optional<Listing> fresh = m_library.find(id);
    Listing *listed = fresh ? findById(m_sections[size_t(fresh->kind)].listings, id) : nullptr;
    if (listed && listed->name == fresh->name) {
        if (std::exchange(*listed, *fresh) != *fresh && indexOf(id).isValid())
            emit dataChanged(indexOf(id), indexOf(id));
        return;
    }
    beginResetModel();
    for (Section &section : m_sections)
        section.listings.removeIf([&](const Listing &listing) { return listing.id == id; });
    if (fresh)
        insert(*fresh);
    arrangeRows();
}

void LibraryModel::insert(const Listing &listing)
{
    QList<Listing> &listings = m_sections[size_t(listing.kind)].listings;
    listings.removeIf([&](const Listing &other) { return other.id == listing.id; });
    const qsizetype fixed = listing.kind == DocumentKind::Rules ? builtInRuleIds().size() : 0;
    const auto orderOf = [](const Listing &each) { return std::pair(sortKey(each.name), each.id.text()); };
    const auto place =
        std::partition_point(listings.cbegin() + fixed, listings.cend(),
                             [&](const Listing &other) { return orderOf(other) < orderOf(listing); });
    listings.insert(place, listing);
}

/// Ends the reset that the caller has begun.
void LibraryModel::arrangeRows()
{
    QHash<DocumentId, QString> ruleKeys;
    for (const Listing &rules : std::as_const(m_sections[size_t(DocumentKind::Rules)].listings))
        ruleKeys.insert(rules.id, searchKey(rules.name));
    const bool searching = !m_words.isEmpty();
    m_rows.clear();
    for (const DocumentKind kind : allDocumentKinds) {
        const Section &section = m_sections[size_t(kind)];
        m_rows.append({Row::Type::Heading, kind});
        if (section.folded && !searching)
            continue;
        for (int place = 0; place < section.listings.size(); ++place) {
            if (!searching || matches(section.listings[place], ruleKeys))
                m_rows.append({Row::Type::Document, kind, place});
        }
        if (m_rows.last().type == Row::Type::Heading && searching)
            m_rows.removeLast();
        else if (section.listings.isEmpty())
            m_rows.append({Row::Type::Invitation, kind});
    }
    endResetModel();
}

bool LibraryModel::matches(const Listing &listing, const QHash<DocumentId, QString> &ruleKeys) const
{
    const QString name = searchKey(listing.name);
    const QString rules = ' ' + ruleKeys.value(listing.rules) + ' ';
    // Only whole words of the rules' name count, or "host" would find every army of Gathering of Hosts.
    return std::ranges::all_of(m_words, [&](const QString &word) {
        return name.contains(word) || rules.contains(' ' + word + ' ');
    });
}

QString LibraryModel::toolTipOf(const Listing &listing) const
{
    QStringList lines{shownName(listing), summaryOf(listing)};
    const Listing *rules = findById(m_sections[size_t(DocumentKind::Rules)].listings, listing.rules);
    if (rules && listing.kind != DocumentKind::Rules)
        lines.append(shownName(*rules));
    return asToolTip(lines.join('\n'));
}

} // namespace vaward
