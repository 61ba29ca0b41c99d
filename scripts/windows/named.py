with open("in.txt") as given, open("out.txt", "w") as output:
    print(2 * int(given.read()), file=output)
