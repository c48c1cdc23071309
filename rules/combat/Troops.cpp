#include "rules/combat/Troops.h"

#include "rules/base/Limits.h"
#include "rules/base/Nearest.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

template <class Items>
QStringList idsOf(const Items &items)
{
    QStringList ids;
    for (const auto &item : items)
        ids.append(item.id.text());
    return ids;
}

Result<int> numberOf(const QString &word)
{
    bool whole = false;
    const int number = word.section('=', 1).trimmed().toInt(&whole);
    if (!whole || number < 0 || number > 100 * limits::strength)
        return failure(
            Tr::tr("“%1” needs a whole number from 0 up, as in %2=1.").arg(word, word.section('=', 0, 0)));
    return number;
}

Result<const Tag *> tagFor(const QString &id, const UnitType &type, const RuleSet &rules)
{
    const Tag *tag = rules.tag(TagId(id));
    if (!tag || tag->kind == Tag::Kind::Class) {
        QList<Tag> open = rules.tags;
        open.removeIf([](const Tag &each) { return each.kind == Tag::Kind::Class; });
        return failure(
            Tr::tr("%1 has no tag “%2”. The nearest: %3.")
                .arg(rules.name.shown(), id, nearestNames(id, idsOf(open) << "hits=N").join(", ")));
    }
    if (!mayHave(type, *tag)) {
        QStringList allowed;
        for (const TagId &each : tag->onlyFor)
            allowed.append(each.text());
        return failure(
            Tr::tr("“%1” is not for %2, only for %3.").arg(id, type.id.text(), joinedWithAnd(allowed)));
    }
    return tag;
}

Result<int> countFor(const QString &word, const Tag &tag)
{
    if (!tag.isCounted() && word.contains('='))
        return failure(Tr::tr("“%1” takes no number.").arg(tag.id.text()));
    Result<int> count = tag.isCounted() ? numberOf(word) : 1;
    // A bonus stops at its most; hits that a unit does not have would be a wrong count.
    if (count && tag.isCounted() && tag.effect != Tag::Effect::None && *count > tag.most)
        return failure(Tr::tr("“%1” is too many: %2 at most.").arg(word, QString::number(tag.most)));
    return count;
}

} // namespace

Result<TagCounts> parseTags(const QStringList &words, const UnitType &type, const RuleSet &rules)
{
    TagCounts tags;
    TagId quality;
    for (const QString &word : words) {
        const Result<const Tag *> found = tagFor(word.section('=', 0, 0).trimmed().toLower(), type, rules);
        if (!found)
            return failure(found.error());
        const Tag &tag = **found;
        const Result<int> count = countFor(word, tag);
        if (!count)
            return failure(count.error());
        if (tags.value(tag.id, *count) != *count)
            return failure(Tr::tr("“%1” is given twice, with different numbers.").arg(tag.id.text()));
        if (tag.kind == Tag::Kind::Quality && quality && quality != tag.id)
            return failure(
                Tr::tr("A unit has one quality, not both “%1” and “%2”.").arg(quality.text(), tag.id.text()));
        if (tag.kind == Tag::Kind::Quality)
            quality = tag.id;
        if (*count > 0)
            tags.insert(tag.id, *count);
    }
    return tags;
}

Result<Troops> parseTroops(const QString &text, const RuleSet &rules)
{
    QStringList words = text.toLower().remove(' ').split(',', Qt::SkipEmptyParts);
    const QString id = words.isEmpty() ? QString() : words.takeFirst();
    const UnitType *type = rules.type(TypeId(id));
    // A type that house rules have renamed keeps its old id.
    for (const UnitType &named : rules.types) {
        if (!type && named.name.source.toLower().remove(' ').remove('-') == QString(id).remove('-'))
            type = &named;
    }
    if (!type)
        return failure(Tr::tr("%1 has no unit type “%2”. The nearest: %3.")
                           .arg(rules.name.shown(), id, nearestNames(id, idsOf(rules.types)).join(", ")));

    const auto isHits = [](const QString &word) { return word.section('=', 0, 0) == "hits"; };
    if (std::ranges::count_if(words, isHits) > 1)
        return failure(Tr::tr("“%1” is given twice, with different numbers.").arg("hits"));
    const auto hitsWord = std::ranges::find_if(words, isHits);
    const Result<int> hits = hitsWord == words.end() ? 0 : numberOf(*hitsWord);
    if (!hits)
        return failure(hits.error());
    words.removeIf(isHits);
    return parseTags(words, *type, rules).map([&](const TagCounts &tags) {
        return Troops{*type, tags, *hits};
    });
}

QStringList tagWords(const TagCounts &tags, const RuleSet &rules)
{
    QStringList words;
    for (const Tag &tag : rules.tags) {
        if (const int count = tags.value(tag.id); count > 0)
            words.append(tag.isCounted() ? tag.id.text() + '=' + QString::number(count) : tag.id.text());
    }
    return words;
}

Result<Options> parseOptions(const QStringList &ids, const RuleSet &rules)
{
    Options options;
    for (const QString &id : ids.join(',').toLower().remove(' ').split(',', Qt::SkipEmptyParts)) {
        if (rules.options.isEmpty())
            return failure(Tr::tr("%1 has no options, so no “%2”.").arg(rules.name.shown(), id));
        if (!findById(rules.options, OptionId(id)))
            return failure(Tr::tr("%1 has no option “%2”. It has %3.")
                               .arg(rules.name.shown(), id, joinedWithAnd(idsOf(rules.options))));
        if (!options.contains(OptionId(id)))
            options.append(OptionId(id));
    }
    return options;
}

} // namespace vaward
