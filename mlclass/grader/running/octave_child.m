% The process in which a learner's Octave runs. It answers one line of code with one of JSON.
1;

% Nobody is there to answer, and the process has more to do.
function varargout = input(varargin)
  error("mlclass:EOFError", "input() waits for an answer");
end
function keyboard(varargin)
  error("mlclass:EOFError", "keyboard waits for an answer");
end
function pause(varargin)
end
function exit(varargin)
  error("mlclass:SystemExit", "exit was called");
end
function quit(varargin)
  exit();
end

function text = mlclass_quoted(text)
  text = ['"', strrep(strrep(strrep(text, '\', '\\'), '"', '\"'), "\n", '\n'), '"'];
end

function text = mlclass_list(items)
  text = ["[", strjoin(items(:)', ","), "]"];
end

function text = mlclass_numbers(values)
  text = sprintf("%.17g,", values);
  text = ["[", strrep(strrep(text(1:end - 1), "Inf", "Infinity"), "NA", "NaN"), "]"];
end

function text = mlclass_encoded(value)
  if !(isnumeric(value) || islogical(value))
    text = mlclass_quoted(["of the type ", class(value)]);
  elseif iscomplex(value) || numel(value) > 100000
    text = mlclass_quoted(["a ", typeinfo(value), " of size ", mat2str(size(value))]);
  else
    by_rows = permute(full(double(value)), ndims(value):-1:1);
    text = ['{"shape":', mlclass_numbers(size(value)), ',"values":', mlclass_numbers(by_rows), "}"];
  end
end

function text = mlclass_crash(problem, root)
  text = ['{"kind":', mlclass_quoted(regexprep(problem.identifier, "^mlclass:|.*", "", "once")), ...
          ',"message":', mlclass_quoted(problem.message)];
  for frame = problem.stack(:)'
    if strncmp(frame.file, root, numel(root)) && frame.line > 0
      text = [text, ',"file":', mlclass_quoted(frame.file), ',"line":', num2str(frame.line)];
      break;
    end
  end
  text = [text, "}"];
end

function results = mlclass_results(name, count, arguments)
  results = cell(1, count);
  try
    [results{:}] = feval(name, arguments{:});
  catch problem
    % The cost earns its points even before there is a gradient to return.
    if count == 1 || isempty(regexp(problem.message, "undefined|too many outputs", "once"))
      rethrow(problem);
    end
    results = {feval(name, arguments{:})};
  end
end

function reply = mlclass_call(root, folder, name, count, arguments)
  cd(fullfile(root, folder));
  profile clear;
  profile on;
  try
    results = mlclass_results(name, count, arguments);
    profile off;
    reply = ['"results":', mlclass_list(cellfun(@mlclass_encoded, results, "UniformOutput", 0))];
  catch problem
    profile off;
    reply = ['"crash":', mlclass_crash(problem, root)];
  end
  called = {profile("info").FunctionTable.FunctionName};
  reply = ["{", reply, ',"called":["', strjoin(called(cellfun(@isvarname, called)), '","'), '"]}'];
end

function mlclass_serve(marker)
  root = pwd();
  while ischar(request = fgetl(stdin))
    arguments = eval(request);
    reply = "{}";
    if !isempty(arguments)
      reply = mlclass_call(root, arguments{:});
    end
    printf("%s%s\n", marker, reply);
    fflush(stdout);
  end
end

warning("off", "all");
crash_dumps_octave_core(false);
mlclass_serve(argv(){end});
