#pragma once

#include "model/document/Document.h"
#include "model/library/Database.h"

namespace vaward {

/// A document as a row holds it. A game's steps, head and turn are not part of it.
struct Body
{
    /// The hashes of the rule sets that it refers to, between spaces.
    QString ruleSets;
    QByteArray json;
};

/// Turns documents into bodies and back, and stores each rule set that they refer to once. It refuses to
/// encode what it could not decode. Throws StorageFault.
class Bodies
{
public:
    explicit Bodies(Database &database) : m_database(database) {}

    Body encode(const Document &document);
    Document decode(DocumentKind kind, const Body &body);

private:
    template <class Kind>
    Body encodeWithRules(const Kind &document);
    void storeRules(const SharedRules &rules);
    SharedRules rulesWith(const QString &hash);

    Database &m_database;
    QHash<QString, SharedRules> m_parsed;
};

} // namespace vaward
