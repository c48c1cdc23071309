#include "model/lists/phrases/TroopWords.h"

#include "model/army/ArmyText.h"
#include "model/lists/phrases/TroopParts.h"
#include "rules/base/Tr.h"

#include <QRegularExpression>

namespace vaward::lists {
namespace {

Fault unknownType(const QString &word)
{
    return {Tr::tr("“%1” is no unit type of these rules.").arg(word), WordQuestion{word}};
}

QList<TypeId> common(QList<TypeId> types, const QList<TypeId> &others)
{
    types.removeIf([&](const TypeId &type) { return !others.contains(type); });
    return types;
}

/// Whether the rules' own words for the type put it on horseback.
bool rides(const UnitType &type)
{
    static const QRegularExpression horse(R"(\b(?:mounted|cavalry|horse)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    QStringList words = type.words + QStringList{type.id.text(), type.name.source};
    for (const TagId &tag : type.tags)
        words.append(tag.text());
    return words.join(u' ').contains(horse);
}

/// Without the "units" of "3 units Genoese crossbowmen".
QString nameIn(const Tokens &tokens)
{
    const Token &first = tokens.first();
    const bool counter =
        !first.term && first.has(is::Counter) && (first.text.front().isLower() || first.key == u"unit");
    return textOf(trimmed(tokens.sliced(counter ? 1 : 0), is::Filler));
}

/// "with javelins".
bool isWeapons(const TroopPart &part)
{
    return part.tokens.first().key == u"with" && part.tokens.last().has(is::Weapon);
}

/// "Infantry" leaves it to their weapons to tell the type, as "warband" does not.
bool isAnyFoot(const Tokens &words)
{
    return std::ranges::all_of(words, [](const Token &word) {
        return !isType(word) || word.key == u"infantry" || word.key == u"foot";
    });
}

class Describer
{
public:
    Describer(QList<TroopPart> parts, const Vocabulary &vocabulary)
        : m_parts(std::move(parts)), m_vocabulary(vocabulary), m_army(vocabulary.army())
    {}

    Understood<Units> describe()
    {
        takeEscort();
        joinQualifiers();
        const TroopPart *head = typePart();
        if (!head)
            return tl::unexpected(unknownWord());
        const Understood<TypeId> type =
            typeOf(*head).and_then([&](const TypeId &plain) { return withMount(*head, plain); });
        if (!type)
            return tl::unexpected(type.error());
        m_result.entry.type = *type;
        m_result.structured = m_parts.size() > 1;
        for (const TroopPart &part : m_parts) {
            if (const Understood<void> taken = takePart(part, *head); !taken)
                return tl::unexpected(taken.error());
        }
        if (!m_result.entry.quality)
            m_result.entry.quality = m_impliedQuality;
        for (const Token &word : head->tokens) {
            if (!isType(word))
                continue;
            m_result.typeWords.append(word.key);
            if (word.term->own && m_names.isEmpty())
                m_names.append(word.text.toString());
        }
        m_result.synonym = synonymIn(head->tokens, *m_army.type(*type), m_vocabulary);
        m_result.entry.name = m_names.join(" - ");
        m_result.entry.notes = m_notes.join("; ");
        return m_result;
    }

private:
    /// "1 HC (general)", "1 Knight General".
    void takeEscort()
    {
        for (TroopPart &part : m_parts) {
            const Tokens words =
                trimmed(part.tokens.mid(part.tokens.first().key == u"with" ? 1 : 0), is::Small | is::Part);
            if (words.isEmpty() || !words.last().has(is::Role))
                continue;
            if (words.size() == 1 || arePlainType(words.first(words.size() - 1))) {
                m_result.escort = words.last().text.toString();
                part.tokens = words.first(words.size() - 1);
            }
        }
        m_parts.removeIf([](const TroopPart &part) { return part.tokens.isEmpty(); });
    }

    /// "Infantry (light)" and "Dragoons, dismounted" are phrases turned about.
    void joinQualifiers()
    {
        for (qsizetype place = 1; place < m_parts.size(); ++place) {
            Tokens &before = m_parts[place - 1].tokens;
            const Tokens qualifier =
                trimmed(m_parts[place].tokens.mid(isWeapons(m_parts[place]) ? 1 : 0), is::Small);
            const auto noun = std::ranges::find_if(before, isType);
            if (qualifier.size() != 1 || noun == before.end() || areOnlyTags(qualifier)
                || !arePlainType(before))
                continue;
            const Term *joined = m_vocabulary.term(qualifier.first().key + noun->key);
            if (joined && !joined->types.isEmpty() && !qualifier.first().key.isEmpty()) {
                noun->term = joined;
                m_parts.removeAt(place);
            }
        }
    }

    bool isTraitOf(const Token &token, const QList<TypeId> &types) const
    {
        return token.term && std::ranges::any_of(token.term->tags, [&](const TagId &tag) {
                   return std::ranges::any_of(types, [&](const TypeId &type) { return allows(type, tag); });
               });
    }

    bool allows(const TypeId &type, const TagId &tag) const
    {
        return mayHave(*m_army.type(type), *m_army.rules->tag(tag));
    }

    /// The types that all of the part's words can mean. A word that can be a trait of another's gives way.
    QList<TypeId> typesOf(const Tokens &tokens) const
    {
        std::optional<QList<TypeId>> types;
        const Token *last = nullptr;
        for (const Token &token : tokens) {
            if (!isType(token))
                continue;
            const QList<TypeId> &these = token.term->types;
            const QList<TypeId> shared = types ? common(*types, these) : these;
            if (!shared.isEmpty())
                types = shared;
            else if (isTraitOf(*last, these))
                types = these;
            else if (!isTraitOf(token, *types))
                return {};
            last = &token;
        }
        return types.value_or(QList<TypeId>());
    }

    /// The last part that is a type and nothing else; failing that, the last outside brackets that has one.
    const TroopPart *typePart() const
    {
        const TroopPart *plain = nullptr;
        const TroopPart *outside = nullptr;
        QList<TypeId> earlierTypes;
        for (const TroopPart &part : m_parts) {
            const bool tags = areOnlyTags(part.tokens);
            // "With bows" may tell the type, but "with the archers" speaks of other units.
            const bool others =
                part.tokens.size() > 1 && part.tokens[0].key == u"with" && part.tokens[1].key == u"the";
            const TroopPart *earlier = plain ? plain : outside;
            if (part.quoted || others || (isWeapons(part) && earlier && !isAnyFoot(earlier->tokens))
                || (tags && part.bracketed && isTraitOf(part.tokens.last(), earlierTypes)))
                continue;
            if (arePlainType(part.tokens)
                && !(tags && plain && isTraitOf(part.tokens.last(), earlierTypes))) {
                plain = &part;
                earlierTypes = typesOf(part.tokens);
            } else if (!plain && !part.bracketed && !tags) {
                outside = has(part.tokens, is::Type) ? &part : nullptr;
                earlierTypes = typesOf(part.tokens);
            }
        }
        return plain ? plain : outside;
    }

    Fault unknownWord() const
    {
        Tokens words;
        for (const TroopPart &part : m_parts) {
            if (words.isEmpty() || (!part.bracketed && !areOnlyTags(part.tokens)))
                words = trimmed(part.tokens, is::Small);
        }
        while (words.size() > 1 && words.first().term)
            words.removeFirst();
        if (words.isEmpty())
            return {Tr::tr("It does not say what the units are.")};
        return unknownType(textOf(words));
    }

    Fault twoEdged(const Tokens &tokens, const QList<TypeId> &choices) const
    {
        const auto first = std::ranges::find_if(tokens, isType);
        const auto last = std::find_if(tokens.rbegin(), tokens.rend(), isType);
        const QString word = textOf({*first, *last});
        QStringList names;
        for (const TypeId &type : choices)
            names.append(typeName(m_army, type));
        return {Tr::tr("“%1” could be %2.").arg(word, joinedWithOr(names)), WordQuestion{word, choices}};
    }

    Understood<TypeId> typeOf(const TroopPart &head)
    {
        QList<TypeId> types = typesOf(head.tokens);
        if (head.tokens.first().key == u"with" && !isWeapons(head) && has(m_parts.first().tokens, is::Type))
            return tl::unexpected(
                Fault{Tr::tr("It is not clear what “%1” says of the units.").arg(head.text())});
        if (types.isEmpty()
            || (has(head.tokens, is::Joiner) && std::ranges::count_if(head.tokens, isType) > 1)) {
            QList<TypeId> all;
            for (const Token &token : head.tokens) {
                for (const TypeId &type : isType(token) ? token.term->types : QList<TypeId>()) {
                    if (!all.contains(type))
                        all.append(type);
                }
            }
            if (all.size() > 1)
                return tl::unexpected(twoEdged(head.tokens, all));
            types = all;
        }
        for (const TroopPart &part : m_parts) {
            const QList<TypeId> others = typesOf(part.tokens);
            if (const QList<TypeId> shared = common(types, others); !shared.isEmpty())
                types = shared;
            else if (&part < &head && arePlainType(part.tokens) && types.size() == 1)
                m_result.doubts.append(readAs(textOf(part.tokens), types.first()));
        }
        if (types.size() > 1)
            return tl::unexpected(twoEdged(head.tokens, types));
        return types.first();
    }

    /// "Mounted crossbowmen" are not the rules' crossbowmen, nor "dismounted cavalry" their cavalry.
    Understood<TypeId> withMount(const TroopPart &head, const TypeId &type) const
    {
        Tokens words = head.tokens;
        if (&head != &m_parts.constLast() && (&head + 1)->tokens.size() == 1)
            words += (&head + 1)->tokens;
        const auto mount = std::ranges::find_if(words, [](const Token &word) {
            return !word.term && (word.key == u"mounted" || word.key == u"dismounted");
        });
        if (mount == words.end() || (mount->key == u"mounted") == rides(*m_army.type(type)))
            return type;
        const Token &noun = *std::find_if(head.tokens.rbegin(), head.tokens.rend(), isType);
        const Term *joined = m_vocabulary.term(mount->key + noun.key);
        if (joined && joined->types.size() == 1)
            return joined->types.first();
        return tl::unexpected(unknownType(mount->text.toString() + u' ' + noun.text.toString()));
    }

    QString readAs(const QString &word, const TypeId &type) const
    {
        return Tr::tr("“%1” is read as %2.").arg(word, typeName(m_army, type));
    }

    /// What stands in a part of its own is meant; a word in a name, such as "militia", only suggests.
    Understood<void> takeTags(const Tokens &tokens, bool meant)
    {
        Entry &entry = m_result.entry;
        for (const Token &token : tokens) {
            const QList<TagId> tags = !token.term                  ? QList<TagId>()
                                      : token.term->tags.isEmpty() ? token.term->innerTags
                                                                   : token.term->tags;
            // A type called "Levies" is not levy by its name alone.
            const bool isOwnName = !meant && token.key == keyOf(m_army.type(entry.type)->name.source);
            for (const TagId &tag : tags) {
                if (m_army.rules->tag(tag)->kind == Tag::Kind::Quality) {
                    if (isOwnName)
                        continue;
                    TagId &quality = meant ? entry.quality : m_impliedQuality;
                    if (quality && quality != tag)
                        return tl::unexpected(Fault{Tr::tr("A unit has one quality, not two.")});
                    quality = tag;
                } else if (!entry.traits.contains(tag)
                           && (allows(entry.type, tag) || (meant && tags.size() == 1))) {
                    entry.traits.append(tag);
                }
            }
        }
        return {};
    }

    /// The trait in "long lances" or "with large pavises", where the type may have it and no word denies it.
    TagId traitDescribedBy(const Tokens &tokens) const
    {
        const Tokens words = trimmed(tokens.mid(tokens.first().key == u"with" ? 1 : 0), is::Small);
        if (words.size() > 3 || countOf(words, is::Word) < words.size()
            || has(words, is::Denial | is::Tail | is::Vague | is::Versus))
            return {};
        for (const Token &word : words) {
            for (const TagId &tag : word.term ? word.term->tags : QList<TagId>()) {
                if (m_army.rules->tag(tag)->kind == Tag::Kind::Trait && allows(m_result.entry.type, tag))
                    return tag;
            }
        }
        return {};
    }

    /// The "armoured" of "armoured infantry", where the rules have none such.
    void noteBarredTraits(const Tokens &tokens)
    {
        const auto isBarred = [this](const TagId &tag) {
            return m_army.rules->tag(tag)->kind == Tag::Kind::Trait && !allows(m_result.entry.type, tag);
        };
        for (const Token &word : tokens) {
            if (!isType(word) && areOnlyTags({word}) && std::ranges::all_of(word.term->tags, isBarred)) {
                m_notes.append(word.text.toString());
                m_result.doubts.append(Tr::tr("“%1” is kept as a note.").arg(word.text));
            }
        }
    }

    Understood<void> takePart(const TroopPart &part, const TroopPart &head)
    {
        const QString text = part.quoted ? part.tokens.first().inside().toString() : part.text();
        if (&part == &head) {
            if (arePlainType(part.tokens))
                noteBarredTraits(part.tokens);
            else
                m_names.append(nameIn(part.tokens));
            if (!arePlainType(part.tokens)
                && has(part.tokens,
                       is::Count | is::Odd | is::Role | is::Tail | is::Vague | is::Denial | is::Joiner))
                m_result.doubts.append(Tr::tr("“%1” is taken as their name.").arg(text));
            return takeTags(part.tokens, false);
        }
        const bool first = &part == m_parts.constData();
        if (!part.quoted && !first && areOnlyTags(part.tokens)) {
            if (!part.bracketed && has(part.tokens, is::Type))
                m_result.doubts.append(Tr::tr("“%1” is taken to describe the units before it.").arg(text));
            return takeTags(part.tokens, true);
        }
        const bool aside = &part > &head && part.tokens.first().has(is::Aside);
        if (!part.bracketed && !aside && (m_names.isEmpty() || &part < &head)) {
            m_names.append(text);
            if (has(part.tokens, is::Count | is::Role | is::Story | is::Muster)
                || (&part > &head && has(part.tokens, is::Tail | is::Title | is::Type)))
                m_result.doubts.append(Tr::tr("“%1” is taken as their name.").arg(text));
            return head.bracketed ? takeTags(part.tokens, false) : Understood<void>();
        }
        m_notes.append(text);
        if (const TagId trait = part.quoted ? TagId() : traitDescribedBy(part.tokens)) {
            if (!m_result.entry.traits.contains(trait))
                m_result.entry.traits.append(trait);
            m_result.doubts.append(
                Tr::tr("“%1” is read as %2.").arg(text, m_army.rules->tagName(trait).shown()));
        } else if (has(part.tokens, is::Type | is::Role | is::Title | is::Before | is::Vague)
                   || (has(part.tokens, is::After)
                       && (part.tokens.size() > 1 || part.tokens.first().form == CountForm::Marked))
                   || (!has(part.tokens, is::Aside) && (!part.bracketed || has(part.tokens, is::Name)))) {
            m_result.doubts.append(Tr::tr("“%1” is kept as a note.").arg(text));
        }
        return {};
    }

    QList<TroopPart> m_parts;
    const Vocabulary &m_vocabulary;
    const Army &m_army;
    Units m_result;
    TagId m_impliedQuality;
    QStringList m_names;
    QStringList m_notes;
};

bool isSmall(const Token &token)
{
    return token.has(is::Joiner | is::Times | is::Small) || token.key == u"with";
}

} // namespace

Understood<Units> describeTroops(const Tokens &tokens, const Vocabulary &vocabulary)
{
    QList<TroopPart> parts = troopParts(tokens, vocabulary);
    Understood<Units> asTyped = Describer(parts, vocabulary).describe();
    const QList<Slip> slips = correctSlips(parts, vocabulary);
    if (slips.isEmpty())
        return asTyped;
    Understood<Units> mended = Describer(parts, vocabulary).describe();
    if (!mended)
        return asTyped || mended.error().question.value_or(WordQuestion()).choices.isEmpty() ? asTyped
                                                                                             : mended;
    // A slip that changes nothing is more likely a name, unless it leaves only known words.
    const auto rulesOf = [](const Entry &entry) { return std::tie(entry.type, entry.quality, entry.traits); };
    if (asTyped && rulesOf(asTyped->entry) == rulesOf(mended->entry)
        && (!mended->entry.name.isEmpty() || asTyped->entry.name.isEmpty()
            || std::ranges::any_of(slips, &Slip::isStart)))
        return asTyped;
    QStringList doubts;
    for (const Slip &slip : slips) {
        doubts.append(Tr::tr("“%1” is read as “%2”.").arg(slip.typed, slip.meant));
        mended->synonym = slip.mend(mended->synonym);
        if (!slip.isStart && !has(tokens, is::Dash | is::Quoted))
            mended->entry.name = slip.mend(mended->entry.name);
    }
    mended->doubts = doubts + mended->doubts;
    return mended;
}

bool mayBeTraitsOf(const Tokens &words, const Tokens &troops, const Vocabulary &vocabulary)
{
    const auto noun = std::find_if(troops.rbegin(), troops.rend(), isType);
    if (noun == troops.rend() || noun->term->types.size() != 1 || !areOnlyTags(words))
        return false;
    const Army &army = vocabulary.army();
    const auto isAllowed = [&](const TagId &tag) {
        return mayHave(*army.type(noun->term->types.first()), *army.rules->tag(tag));
    };
    return std::ranges::all_of(words, [&](const Token &word) {
        return !isType(word) || std::ranges::any_of(word.term->tags, isAllowed);
    });
}

bool areOnlyTags(const Tokens &tokens)
{
    const auto isTag = [](const Token &token) { return token.term && !token.term->tags.isEmpty(); };
    return std::ranges::any_of(tokens, isTag) && std::ranges::all_of(tokens, [&](const Token &token) {
               return isTag(token) || (!token.term && isSmall(token));
           });
}

bool arePlainType(const Tokens &tokens)
{
    return has(tokens, is::Type)
           && std::ranges::all_of(tokens, [](const Token &token) { return token.term || isSmall(token); });
}

} // namespace vaward::lists
