#pragma once

#include "model/library/Library.h"

#include <QAbstractListModel>

namespace vaward {

/// The library as one list: a heading for each kind of document, and the documents under it.
class LibraryModel : public QAbstractListModel
{
public:
    struct Row
    {
        enum class Type {
            Heading,
            Document,
            /// Under the heading of a section with nothing in it.
            Invitation
        };

        Type type = Type::Heading;
        DocumentKind kind = DocumentKind::Army;
        /// A document's place in its section.
        int place = 0;
    };

    LibraryModel(Library &library, QObject *parent);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    Row rowAt(const QModelIndex &index) const { return m_rows.value(index.row()); }
    /// Null for a row that is no document.
    const Listing *listingAt(const QModelIndex &index) const;
    QModelIndex indexOf(const DocumentId &id) const;
    /// What follows a name or a heading: a game's turn, or how many documents are folded away.
    QString remarkAt(const QModelIndex &index) const;

    /// Shows the documents whose name, or whose rules' name, has every word of `text`.
    void search(const QString &text);
    void toggleFolded(DocumentKind kind);
    /// Lists these too, although the library lacks them.
    void setUnsaved(const QList<Listing> &listings);

private:
    struct Section
    {
        QList<Listing> listings;
        bool folded = false;
    };

    void reload();
    void refresh(const DocumentId &id);
    void insert(const Listing &listing);
    void arrangeRows();
    bool matches(const Listing &listing, const QHash<DocumentId, QString> &ruleKeys) const;
    QString toolTipOf(const Listing &listing) const;

    Library &m_library;
    std::array<Section, std::variant_size_v<Document>> m_sections;
    QList<Listing> m_unsaved;
    QList<Row> m_rows;
    QStringList m_words;
};

} // namespace vaward
