//! An operation's options as flags.

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command};

use crate::api::Operation;

/// One flag for each option. Values stay text, to be read as those of a query are.
pub fn of(operation: &Operation) -> impl Iterator<Item = Arg> {
    let options = &operation.options;
    options.schema.properties.keys().map(|name| {
        let arg =
            Arg::new(name).help(options.describe(name).unwrap_or_default().replace('\n', " "));
        if is_positional(operation, name) {
            return arg.value_name("N").allow_negative_numbers(true);
        }
        let arg = arg.long(name.replace('_', "-"));
        if options.is_switch(name) {
            let arg = arg.num_args(0..=1).require_equals(true).default_missing_value("true");
            return arg.value_name("BOOL");
        }
        arg.value_name(name.to_uppercase())
            .allow_hyphen_values(true)
            .value_parser(Suggesting(options.words(name).into_iter().map(str::to_owned).collect()))
    })
}

/// The options that were given, as names and texts.
pub fn texts(operation: &Operation, flags: &ArgMatches) -> Vec<(String, String)> {
    let names = operation.options.schema.properties.keys();
    names.filter_map(|name| Some((name.clone(), flags.get_one::<String>(name)?.clone()))).collect()
}

/// The operation's example as a command line.
pub fn example(operation: &Operation) -> String {
    let words = operation.example_texts().map(|(name, value)| {
        let is_plain = |letter: char| letter.is_alphanumeric() || ",:./-".contains(letter);
        let value =
            if value.chars().all(is_plain) { value.to_owned() } else { format!("'{value}'") };
        match name.replace('_', "-") {
            _ if is_positional(operation, name) => format!(" {value}"),
            flag if value == "true" => format!(" --{flag}"),
            flag => format!(" --{flag} {value}"),
        }
    });
    format!("queenside {}{}", operation.command, words.collect::<String>())
}

fn is_positional(operation: &Operation, name: &str) -> bool {
    name == "n" && operation.has_n_in_path()
}

/// Adds `leaf` to `root`, below a command of its own if `words` are two, as in `trace queens`.
pub fn nest(root: Command, words: &str, leaf: Command) -> Command {
    let Some((parent, child)) = words.split_once(' ') else {
        return root.subcommand(leaf.name(words.to_owned()));
    };
    let root = match root.find_subcommand(parent) {
        Some(_) => root,
        None => root.subcommand(
            Command::new(parent.to_owned()).arg_required_else_help(true).subcommand_required(true),
        ),
    };
    root.mut_subcommand(parent, |parent| {
        let parent = nest(parent, child, leaf);
        let children: Vec<_> = parent.get_subcommands().map(Command::get_name).collect();
        let about = format!("One of: {}", children.join(", "));
        parent.about(about)
    })
}

/// The words of the command that was chosen, and its flags.
pub fn chosen(matches: &ArgMatches) -> (String, &ArgMatches) {
    let (mut words, mut flags) = (Vec::new(), matches);
    while let Some((word, inner)) = flags.subcommand() {
        words.push(word);
        flags = inner;
    }
    (words.join(" "), flags)
}

/// Offers values to `--help` and to the shell, but takes any: the job knows their other spellings.
#[derive(Clone)]
struct Suggesting(Vec<String>);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let values = self.0.iter().map(PossibleValue::new);
        (!self.0.is_empty()).then(|| Box::new(values) as _)
    }
}
