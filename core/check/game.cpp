#include "check/game.hpp"

#include "check/engines/models.hpp"
#include "check/evaluate/programs.hpp"
#include "check/program_check.hpp"
#include "check/text/limits.hpp"
#include "io/parallel.hpp"

#include <algorithm>
#include <map>

namespace coordlab::check {
namespace {

void add_fixed_files(Report& report) {
    std::map<std::string, std::vector<Replacement>> by_file;
    for (const Finding& finding : report.findings) {
        for (const Correction& correction :
             finding.verdict == Verdict::mistaken ? finding.corrections : std::vector<Correction>()) {
            std::vector<Replacement> all = by_file[correction.file];
            all.insert(all.end(), correction.replacements.begin(), correction.replacements.end());
            if (edited(report.file(correction.file).text, all)) by_file[correction.file] = all;
        }
    }
    for (const auto& [path, replacements] : by_file)
        report.fixed_files.push_back({path, report.file(path).text, *edited(report.file(path).text, replacements)});
}

} // namespace

const SourceFile& Report::file(std::string_view path) const {
    return *std::ranges::find(read, path, &SourceFile::path);
}

Report check_game(const Sources& given, const GameOptions& options) {
    const Sources sources = with_settings_applied(given);
    Report report{.passed_over = sources.passed_over};
    const std::set<std::string> engines = engine_paths(sources.read);
    for (const std::string& path : engines) report.passed_over.push_back({path, "an engine's own"});
    std::vector<const SourceFile*> own;
    for (const SourceFile& source : sources.read) {
        const auto holds_it = [&](const std::string& path) {
            return path.ends_with('/') ? source.path.starts_with(path) : source.path == path;
        };
        if (std::ranges::none_of(engines, holds_it)) own.push_back(&source);
    }
    std::vector<SharedTree> files(own.size());
    for_each_in_parallel(own.size() + 1, [&](std::size_t job) {
        if (job == 0) return own.empty() || !own[0]->language ? void() : read_models_ahead(*own[0]->language);
        const std::size_t i = job - 1;
        SourceFile source = *own[i];
        if (!source.language) source.language = detect_language({&source.text, 1});
        files[i] = parse(source);
    });
    for (const SharedTree& file : files) report.read.push_back(file->source);
    std::size_t nodes = 0;
    bool is_over_limit = false;
    for (std::vector<SharedTree>& program : programs_in(files)) {
        std::size_t own_nodes = 0;
        for (const SharedTree& file : program) own_nodes += file->size;
        if (nodes + own_nodes > limits::all_nodes) {
            if (!std::exchange(is_over_limit, true))
                report.findings.push_back(
                    {.at = location_of(*program[0]->root),
                     .summary =
                         "The folder holds too much code, so this program was not checked, and others may not be.",
                     .doubt = "Name the game's own folder, without its libraries."});
            continue;
        }
        nodes += own_nodes;
        for (Finding& finding : findings_in(std::move(program), options)) {
            const auto is_same = [&](const Finding& other) {
                return share_line(other.at, finding.at) && other.use == finding.use;
            };
            const auto known = std::ranges::find_if(report.findings, is_same);
            // Of the programs that share a file and run it, the one that finds least wrong with it is believed.
            const auto rank = [](const Finding& one) {
                return one.verdict == Verdict::right      ? 0
                       : one.verdict == Verdict::unknown  ? 4
                       : one.is_uncalled                  ? 3
                       : one.verdict == Verdict::doubtful ? 1
                                                          : 2;
            };
            if (known == report.findings.end())
                report.findings.push_back(std::move(finding));
            else if (rank(finding) < rank(*known))
                *known = std::move(finding);
        }
    }
    std::ranges::sort(report.findings, {},
                      [](const Finding& finding) { return std::tie(finding.verdict, finding.at, finding.use); });
    add_fixed_files(report);
    return report;
}

} // namespace coordlab::check
